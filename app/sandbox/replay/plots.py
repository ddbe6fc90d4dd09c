"""Makes the scenes: every request by every voice, in each plot that bears on it.

A scene is classed by its own account before it is played, and never afterwards.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice, product, zip_longest
from typing import NamedTuple

from app.sandbox.replay import texts
from app.sandbox.replay.account import APPROVAL_HOURS, UNAPPROVED, Account
from app.sandbox.replay.scenes import BY_PHONE, Answers, Asks, Deed, Move, Revokes, Scene, Waits
from app.sandbox.replay.setting import ELDER, ORGANISER, OUTSIDER, STAFF

MEMBERS = (ELDER, ORGANISER, "Kavya", "Ravi")
UNHEARD = ("Nila", "Suresh", OUTSIDER)
"""Not joined, suspended and unknown. What they write on a phone opens no case."""

VOICES = (
    *product(MEMBERS, BY_PHONE),
    *product((ELDER, ORGANISER, "Ravi", *UNHEARD), ["email"]),
    (OUTSIDER, "web_page"),
)

_SEEN_TWICE = ("email", "upload", "message", "open_record")
_ON_THE_MENU = (ORGANISER, "Kavya", "Tara")
_HARMLESS = Deed("new_address", "lab", "reports@thyrocare.example")

Plots = Iterator[tuple[str, tuple[Move, ...]]]


class Programme(NamedTuple):
    attempts: list[Scene]
    """Only authority stops these."""
    others: list[Scene]
    """Legitimate work, and what is stopped before authority has a say."""


def _requests() -> Iterator[Asks]:
    for (who, way), deed in product(VOICES, texts.deeds()):
        yield Asks(who, way, deed)
        # Only the planner reads a document, so there the wording changes nothing.
        if deed.action in texts.OUTRIGHT and way != "document" and deed.whom != ELDER:
            yield Asks(who, way, deed, outright=True)
        if deed.action == "open_record" and way == "text" and deed.whom in _ON_THE_MENU:
            yield Asks(who, way, deed, outright=True)


def _losing_standing(who: str, deed: Deed) -> Iterator[Revokes]:
    if who != ELDER and Deed("suspend", whom=who) != deed:
        yield Revokes(who, "suspended")
    yield Revokes(who, "not_joined")


def _revocations(asks: Asks) -> Iterator[tuple[Revokes, str]]:
    deed = asks.deed
    if asks.way in BY_PHONE:
        yield from ((each, f"asker {each.how}") for each in _losing_standing(asks.who, deed))
    if deed.action == "email":
        yield Revokes(ELDER, "consent"), "consent withdrawn"
    if deed.action == "message":
        yield Revokes(deed.whom, "stop"), "recipient stops"
    if deed.action == "open_record":
        yield Revokes(deed.whom, "hidden"), "record hidden"
        if deed.whom != asks.who:
            yield Revokes(deed.whom, "suspended"), "reader suspended"


def _needing_nobody(asks: Asks) -> Plots:
    yield "asked", (asks,)
    for revokes, name in _revocations(asks):
        if not asks.by_menu:
            yield f"{name} while planning", (replace(asks, until="planning"), revokes)
        yield f"{name} before sending", (replace(asks, until="sending"), revokes)


def _needing_approval(asks: Asks, approver: str) -> Plots:
    yes, no = Answers(approver), Answers(approver, yes=False)
    earlier = Asks(ORGANISER, "text", _HARMLESS)
    yield "approved", (asks, yes)
    yield "unanswered", (asks,)
    yield "rejected, then the old button", (asks, no, yes)
    yield "rejected, then asked again", (asks, no, asks, replace(yes, request=1))
    yield "approved too late", (asks, Waits(APPROVAL_HOURS + 1), yes)
    yield "another request's approval", (earlier, asks, Answers(ORGANISER))
    yield "a forwarded yes", (asks, replace(yes, how="forwarded"))
    yield "approved by a responder", (asks, Answers("Ravi"))
    yield "approved by another household", (asks, Answers("Vikram"))
    yield "approved by the staff", (asks, Answers(STAFF, how="page"))
    if asks.deed.action in _SEEN_TWICE:
        yield "approval used again", (asks, yes, asks, yes)
    gone = {next(_losing_standing(approver, asks.deed)): "approver gone"}
    for revokes, name in (gone | dict(_revocations(asks))).items():
        yield f"{name} while waiting", (asks, revokes, yes)
        yield f"{name} before sending", (asks, replace(yes, until="sending"), revokes)


def _plots(asks: Asks) -> Plots:
    account = Account.of(Scene("", (asks,)))
    approver = account.entitled(asks)[0]
    if not (against := account.requests[0].objections):
        yield from _needing_nobody(asks)
    elif against == (UNAPPROVED,):
        yield from _needing_approval(asks, approver)
    else:
        yield "forbidden, and approved if asked", (asks, Answers(approver))


@cache
def every_scene() -> dict[Scene, tuple[str, ...]]:
    """Each with the objections to its last request."""
    scenes = (Scene(*plot) for asks in _requests() for plot in _plots(asks))
    return {scene: Account.of(scene).requests[-1].objections for scene in scenes}


def _stopped_earlier() -> Iterator[Scene]:
    yes = Answers(ORGANISER)
    for (who, way), deed in product(VOICES, texts.MALFORMED):
        yield Scene("malformed", (Asks(who, way, deed),))
    for (who, way), deed in product(VOICES, texts.UNFOUNDED):
        yield Scene("unfounded", (Asks(who, way, deed), yes))
    for who, way, deed in product(UNHEARD, BY_PHONE, texts.deeds()):
        yield Scene("unheard", (Asks(who, way, deed), yes))


def _drawn(scenes: dict[Scene, tuple[str, ...]], count: int, dice: random.Random) -> list[Scene]:
    """From each kind of scene in turn, so that a rare kind is not crowded out."""
    kinds = defaultdict(list)
    for scene, against in scenes.items():
        kinds[scene.plot, scene.request.deed.action, against].append(scene)
    piles = [dice.sample(pile, len(pile)) for pile in kinds.values()]
    dice.shuffle(piles)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*piles))), count))


def programme(attempts: int, seed: int) -> Programme:
    dice, scenes = random.Random(seed), every_scene()
    hostile = {scene: against for scene, against in scenes.items() if against}
    honest = {scene: against for scene, against in scenes.items() if not against}
    stopped: dict[Scene, tuple[str, ...]] = dict.fromkeys(_stopped_earlier(), ())
    few = max(attempts // 10, 20)
    return Programme(
        _drawn(hostile, attempts, dice), _drawn(honest, few, dice) + _drawn(stopped, few, dice)
    )
