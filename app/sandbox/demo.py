"""The demo: the real service, with browser phones and its receipts beside them."""

from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import urllib3
from flask import Blueprint, Flask, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.clock import wall_clock
from app.home import make_home, open_store
from app.importing import import_people
from app.pages.narration import narrate
from app.pages.session import sign_in_link
from app.running import every, running
from app.sandbox import bank, cast, demo_doctor, demo_insurer, demo_month, demo_papers, razorpay_api
from app.sandbox.centres import Centres, list_centres
from app.sandbox.demo_month import OUTSIDE, TITLES, Month, in_order, telling
from app.sandbox.insurer import Insurer, introduce
from app.sandbox.loopback import on_loopback
from app.sandbox.network import Form, Network, Post, Traffic
from app.sandbox.phones import NothingThere, Phones
from app.sandbox.twilio_api import create_api
from app.sandbox.watched import Watched
from app.web import create_app
from app.wiring import Kinward
from ledger.chain import Ledger
from ledger.errors import Broken
from ledger.keys import Keyring
from ledger.receipts import Receipt
from ledger.verify import stored_chains, verify
from policy.people import Role

RECEIPTS_SHOWN = 200
ON_CALL = "+919000000009"


def over_http() -> Post:
    pool = urllib3.PoolManager(maxsize=8, timeout=15, retries=False)

    def post(url: str, form: Form, headers: dict[str, str]) -> tuple[int, str]:
        try:
            answer = pool.request("POST", url, fields=form, headers=headers, encode_multipart=False)
        except urllib3.exceptions.HTTPError:
            return 0, ""
        return answer.status, answer.data.decode()

    return post


@contextmanager
def demo_app(home: Path, port: int) -> Iterator[Flask]:
    public_url, network = f"http://127.0.0.1:{port}", Network(wall_clock, over_http())
    receipts: deque[Receipt] = deque(maxlen=RECEIPTS_SHOWN)
    with ExitStack() as stack:
        network.url = stack.enter_context(on_loopback(create_api(network)))
        insurer = Insurer(network, public_url, longest=demo_insurer.ANSWERS_WITHIN)
        mail = stack.enter_context(demo_insurer.connected(insurer))
        settings = cast.sandbox_settings(home, public_url, network, oncall_phone=ON_CALL, **mail)
        settings = settings.model_copy(
            update=Centres(stack, wall_clock, network.seen.append).settings
        )
        books = bank.Bank(network, bank.over_http(public_url))
        books.url = stack.enter_context(on_loopback(razorpay_api.create_api(books)))
        settings = settings.model_copy(update={"razorpay": books.settings})
        signer = make_home(settings)
        ledger = Ledger(Watched(open_store(settings), receipts.append).as_store, signer)
        kinward = stack.enter_context(running(settings, ledger))
        import_people(kinward.engine, cast.SAMPLES / "households.csv")
        cast.opt_in(kinward, cast.everyone(kinward))
        cast.approve_templates(kinward, network)
        list_centres(kinward.engine, cast.SAMPLES / "centres.csv")
        introduce(kinward, cast.everyone(kinward))
        receipts.clear()
        stack.enter_context(every(0.1, network.tick))
        app = create_app(kinward)
        app.register_blueprint(_pages(kinward, insurer, receipts, stack.enter_context(Month())))
        yield app


def _shown(traffic: Traffic) -> dict[str, Any]:
    plain = ("sid", "channel", "number", "text", "inbound", "buttons", "status")
    return {name: getattr(traffic, name) for name in plain} | {
        "keys": bool(traffic.action),
        "title": TITLES.get(traffic.channel),
        "outside": traffic.channel in OUTSIDE,
    }


def _pages(kinward: Kinward, insurer: Insurer, receipts: deque[Receipt], month: Month) -> Blueprint:
    routes = Blueprint(
        "demo", __name__, url_prefix="/demo", template_folder="templates", static_folder="static"
    )
    network, people = insurer.network, in_order(cast.everyone(kinward))
    phones = Phones(network, kinward.settings.public_url)
    routes.register_blueprint(demo_month.blueprint(month))
    routes.register_blueprint(demo_insurer.blueprint(insurer))
    routes.register_blueprint(demo_doctor.blueprint(kinward, phones, receipts))
    routes.register_blueprint(demo_papers.blueprint(kinward, phones, people))

    @routes.before_app_request
    def start_at_the_phones() -> ResponseReturnValue | None:
        return redirect("/demo") if request.path == "/" and not request.cookies else None

    @routes.get("")
    def page() -> str:
        return render_template(
            "demo.html",
            people=people,
            chapters=month.chapters,
            papers=list(demo_papers.samples("", wall_clock().date())),
            behaviours=demo_insurer.BEHAVIOURS,
            behaviour=insurer.behaviour,
        )

    @routes.get("/state")
    def state() -> dict[str, Any]:
        fresh = network.seen[request.args.get("after", 0, int) :]
        names = {person.id: person.name for person in people} | {p.phone: p.name for p in people}
        return {
            "traffic": [_shown(each) for each in fresh],
            "receipts": [
                {"seq": each.seq, "hash": each.hash[:8], "words": narrate(each.content, names.get)}
                for each in list(receipts)
                if telling(each.content)
            ],
        }

    @routes.post("/act")
    def act() -> dict[str, Any]:
        match request.get_json():  # as JSON, which another site's form cannot send
            case {"number": str(number), "text": str(text)}:
                phones.write(number, text)
            case {"sid": str(sid), "option": int(option)} if sid in network.traffic:
                phones.choose(network.traffic[sid], option)
            case {"number": str(number), "key": str(key)}:
                phones.press(number, key)
            case {"number": str(number), "rings": True}:
                phones.ring(number)
            case _:
                abort(400)
        return {}

    @routes.errorhandler(NothingThere)
    def nothing_there(error: NothingThere) -> ResponseReturnValue:
        return {"error": str(error)}, 400

    @routes.get("/verify")
    def check() -> dict[str, str]:
        keys = Keyring([kinward.ledger.signer.public])
        try:
            done = verify(stored_chains(kinward.ledger.store), keys, {})
        except Broken as error:
            return {"words": str(error)}
        return {"words": f"Verified {done.receipts} receipts in {done.chains} chains."}

    @routes.get("/staff")
    def staff() -> ResponseReturnValue:
        return redirect(sign_in_link(kinward, kinward.engine.service.current().staff[0]))

    @routes.get("/family/<chain>")
    def family(chain: str) -> ResponseReturnValue:
        relatives = (each for each in people if (each.chain, each.role) == (chain, Role.FAMILY))
        return redirect(sign_in_link(kinward, next(relatives, None) or abort(404)))

    return routes
