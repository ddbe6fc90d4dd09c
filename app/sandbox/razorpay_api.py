"""A stand-in for Razorpay's API. It refuses what the real one is documented to refuse."""

import re
from collections.abc import Callable
from datetime import timedelta

from flask import Flask, Response, abort, make_response, render_template_string, request

from app.sandbox.bank import ACCOUNT, Bank, Entity
from policy.money import rupees

KEYS_LAST = timedelta(days=7)
_CHECKOUT = """<!doctype html><meta name="viewport" content="width=device-width">
<title>Stand-in checkout</title><h1>{{ amount }}</h1><p>{{ link.description }}</p>
{% if link.status == "created" %}<form method="post"><button>Pay with pretend money</button></form>
{% else %}<p>This link is {{ link.status }}.</p>{% endif %}"""


def _need(holds: object, description: str, status: int = 400) -> None:
    if not holds:
        error = {"code": "BAD_REQUEST_ERROR", "description": description}
        abort(make_response({"error": error}, status))


def _check_payout(asked: Entity) -> None:
    account = asked["fund_account"]
    _need(asked["account_number"] == ACCOUNT, "No such account.")
    _need(type(asked["amount"]) is int and asked["amount"] >= 100, "The least amount is 100.")
    _need(re.fullmatch("[A-Za-z0-9 ]{1,30}", asked["narration"]), "The narration is not valid.")
    _need(len(asked["reference_id"]) <= 40, "The reference is too long.")
    _need(re.fullmatch(r"[\w ’/().-]{3,50}", account["contact"]["name"], re.ASCII), "Bad name.")
    _need((asked["mode"] == "UPI") == ("vpa" in account), "The mode does not suit the account.")
    _need(asked["mode"] != "IMPS" or asked["amount"] <= 5_00_000_00, "Too much for IMPS.")


def _collection(items: list[Entity]) -> Entity:
    return {"entity": "collection", "count": len(items), "items": items}


def create_api(bank: Bank) -> Flask:
    app = Flask(__name__)
    keys: dict[str, tuple[int, bytes, Entity]] = {}

    def once(key: str, make: Callable[[], Entity]) -> Entity:
        """A key that it has forgotten, like a new one, makes another."""
        with bank.network.lock:
            if key not in keys or bank.now - keys[key][0] > KEYS_LAST.total_seconds():
                keys[key] = bank.now, request.get_data(), make()
            _need(keys[key][1] == request.get_data(), "That key came with another request.")
            return keys[key][2]

    def listed(entities: list[Entity]) -> list[Entity]:
        wanted, most = request.args.get("reference_id"), request.args.get("count", 10, int)
        since, skip = (request.args.get(name, 0, int) for name in ("from", "skip"))
        _need(most <= 100, "The count may not be over 100.")
        found = (each for each in reversed(entities) if wanted in (None, each.get("reference_id")))
        return [each for each in found if each["created_at"] >= since][skip : skip + most]

    @app.before_request
    def admit() -> None:
        if request.path.startswith("/v1/"):
            given = request.authorization
            _need(given and given.password == bank.secret, "Authentication failed.", 401)
            _need(bank.fault != "busy", "Try again.", 503)
            _need(bank.fault != "rejects" or request.method == "GET", "It is not allowed.")

    @app.after_request
    def lose(response: Response) -> Response:
        lost = bank.fault == "lost" and request.method == "POST" and "/v1/" in request.path
        return make_response("", 504) if lost else response

    @app.post("/v1/payouts")
    def pay_out() -> Entity:
        key, asked = request.headers.get("X-Payout-Idempotency", ""), request.get_json()
        _need(re.fullmatch(r"[\w -]{4,36}", key, re.ASCII), "The idempotency key is not valid.")
        _check_payout(asked)
        _need(bank.fault != "queued" or asked.get("queue_if_low_balance"), "The balance is low.")
        return once(key, lambda: bank.pay_out(asked))

    @app.get("/v1/payouts")
    def payouts() -> Entity:
        _need(request.args.get("account_number") == ACCOUNT, "No such account.")
        return _collection(listed(bank.payouts))

    @app.get("/v1/fund_accounts/<id>")
    def fund_account(id: str) -> Entity:
        _need(id in bank.accounts, "That is not a valid id.")
        return bank.accounts[id]

    @app.post("/v1/payment_links")
    def open_link() -> Entity:
        asked = request.get_json()
        _need(15 * 60 <= asked["expire_by"] - bank.now <= 182 * 86400, "Bad expiry.")
        _need(asked["amount"] >= 100 and len(asked["reference_id"]) <= 40, "Bad link.")
        with bank.network.lock:
            taken = (link["reference_id"] for link in bank.links)
            _need(asked["reference_id"] not in taken, "That reference already exists.")
            return bank.open_link(asked)

    @app.get("/v1/payment_links")
    def links() -> Entity:
        return {"payment_links": listed(bank.links)}

    @app.post("/v1/payments/<id>/refund")
    def refund(id: str) -> Entity:
        key, asked = request.headers.get("X-Refund-Idempotency", ""), request.get_json()
        _need(re.fullmatch(r"[\w-]{10,}", key, re.ASCII), "The idempotency key is not valid.")

        def make() -> Entity:
            captured = (each for link in bank.links for each in link["payments"] or ())
            left = sum(each["amount"] for each in captured if each["payment_id"] == id)
            given = (each for each in bank.refunds if each["payment_id"] == id)
            left -= sum(each["amount"] for each in given if each["status"] != "failed")
            _need(100 <= asked["amount"] <= left, "That is more than was captured.")
            return bank.give_back(id, asked)

        return once(key, make)

    @app.get("/v1/refunds")
    def all_refunds() -> Entity:
        return _collection(listed(bank.refunds))

    @app.get("/v1/payments/<id>/refunds")
    def refunds(id: str) -> Entity:
        return _collection([each for each in bank.refunds if each["payment_id"] == id])

    @app.route("/i/<id>", methods=["GET", "POST"])
    def checkout(id: str) -> str:
        link = next((each for each in bank.links if each["id"] == id), None) or abort(404)
        if request.method == "POST":
            bank.pay_link(link)
        return render_template_string(_CHECKOUT, link=link, amount=rupees(link["amount"]))

    return app
