"""What members do: get a link to a QR, release her summary, print a card, and revoke them all."""

from datetime import timedelta
from typing import Literal

from care.bedside import episodes
from care.engine import grants, questions
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import Answered
from care.engine.turn import WRITTEN, Refused, Turn
from care.records.emergency import Taken
from ledger.store import Ref
from policy.bedside import CARD, CARD_TO_PRINT, HANDOFF, SUMMARY, Episode, Wallet
from policy.grants import Grant
from policy.people import Person, Purpose, Role

HANDOFF_LASTS = timedelta(days=30)
QR_LASTS = timedelta(hours=1)
CARD_LASTS = timedelta(days=2 * 365)
PRINT_WITHIN = timedelta(days=1)
RELEASE_WITHIN = timedelta(hours=24)
MOST_CARDS = 10
RELEASE = "release_summary"

Wish = Literal["qr", "card", "release", "revoke"]


class NotShared(Refused):
    """`why` is a label from the catalogue's `unshared` list."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


class HandoffWished(Event):
    """On the family's page. Its result is the grant that was made, if any. Raises `NotShared`."""

    kind = "handoff_wished"

    wish: Wish
    elder: str
    by: str


class HandoffOpened(Event):
    """Its result is a fresh grant for a QR. Raises `Refused`, or `NotShared`."""

    kind = "handoff_opened"

    grant: str

    def needs(self) -> tuple[Ref, ...]:
        return (Grant.named(self.grant),)


def _may_hold(person: Person) -> bool:
    """A QR opens her record, so none goes to someone from whom she has hidden it."""
    return person.on_board and person.sees_record is not False


def _may_share(person: Person, elder: Person) -> bool:
    return _may_hold(person) and (person.role is Role.FAMILY or person.id == elder.id)


def _link(turn: Turn, episode: Episode, holder: Person) -> Grant:
    turn.save(episode.but(holders=tuple(dict.fromkeys((*episode.holders, holder.id)))))
    return grants.issue(turn, HANDOFF, HANDOFF_LASTS, episode.id, holder)


def _require_consent(turn: Turn, elder: Person) -> None:
    if not elder.allows(Purpose.SUMMARY_TO_CLINICIAN):
        raise NotShared("refused" if episodes.refuses(turn, elder) else "never_asked")


def _tell_her(turn: Turn, elder: Person, by: Person, made: str) -> None:
    if elder.reachable and elder.phone != by.phone:
        turn.send(elder, "handoff_made", {"who": by.id, "made": made})


def qr_link(turn: Turn, elder: Person, by: Person) -> Grant:
    episode = episodes.episode_of(turn, elder.id)
    if not (_may_share(by, elder) or (episode and by.id in episode.holders and _may_hold(by))):
        raise NotShared("not_yours")
    if not (episode and episodes.basis(turn, episode)):
        _require_consent(turn, elder)
    if episode is None:
        _tell_her(turn, elder, by, "qr")
    return _link(turn, episodes.begin(turn, elder.id), by)


def card_link(turn: Turn, elder: Person, by: Person) -> Grant:
    """A card outlasts any emergency, so only her own consent will do."""
    if not _may_share(by, elder):
        raise NotShared("not_yours")
    _require_consent(turn, elder)
    wallet = turn.get(Wallet, elder.id) or Wallet(id=elder.id, chain=turn.chain)
    if len(wallet.cards) >= MOST_CARDS:
        raise NotShared("too_many_cards")
    card = grants.issue(turn, CARD, CARD_LASTS, elder.id)
    turn.save(wallet.but(cards=(*wallet.cards, card.id)))
    _tell_her(turn, elder, by, "card")
    return grants.issue(turn, CARD_TO_PRINT, PRINT_WITHIN, card.id, by)


def release(turn: Turn, elder: Person, by: Person) -> Grant:
    episode = episodes.episode_of(turn, elder.id)
    if by.role is not Role.FAMILY or not _may_hold(by):
        raise NotShared("not_yours")
    if episodes.refuses(turn, elder):
        raise NotShared("refused")
    if episode and episode.emergency and not episodes.basis(turn, episode):
        turn.save(episode.but(released_by=by.id))
        turn.note("summary_released", elder=elder.id, by=by.id, emergency=episode.emergency)
        questions.withdraw(turn, episode.id)
        for holder in (turn.person(id) for id in episode.holders if id != by.id):
            if holder:
                turn.send(holder, "summary_released", {"elder": elder.id, "who": by.id})
    return qr_link(turn, elder, by)


def revoke(turn: Turn, elder: Person, by: Person) -> None:
    """Every link, QR, card and binding. What is under way goes on, as a fresh episode."""
    if not (by.on_board and (by.role in (Role.FAMILY, Role.STAFF) or by.id == elder.id)):
        raise NotShared("not_yours")
    if wallet := turn.get(Wallet, elder.id):
        turn.remove(wallet)
    if episode := episodes.episode_of(turn, elder.id):
        episodes.close(turn, episode, "revoked")
        kept = {name: getattr(episode, name) for name in ("emergency", "in_emergency", "queries")}
        turn.save(episodes.begin(turn, elder.id).but(**kept))
    turn.note("handoffs_revoked", elder=elder.id, by=by.id)
    for person in turn.people(Role.FAMILY):
        if person.id != by.id and person.allows(Purpose.UPDATES):
            turn.send(person, "handoffs_revoked_by", {"elder": elder.id, "who": by.id})


WISHES = {"qr": qr_link, "card": card_link, "release": release, "revoke": revoke}


def _wish(turn: Turn, event: HandoffWished) -> None:
    elder, by = turn.get(Person, event.elder), turn.person(event.by)
    if not (elder and by and elder.live and elder.role is Role.ELDER):
        raise NotShared("not_yours")
    turn.result = WISHES[event.wish](turn, elder, by)


def _hand_off(turn: Turn, event: Taken) -> None:
    taker = turn.person(event.person)
    for episode in turn.all(Episode):
        elder = turn.get(Person, episode.elder)
        if not (taker and elder and episode.in_emergency) or taker.id in episode.handed:
            continue
        if episodes.refuses(turn, elder) or not _may_hold(taker):
            continue
        handed = episode.but(handed=(*episode.handed, taker.id))
        slots = {"elder": elder.id, "link": _link(turn, handed, taker).id}
        turn.send(taker, "handoff", slots, by=WRITTEN)
        if not (episodes.basis(turn, episode) or episode.handed):
            _ask_for_release(turn, episode)


def _ask_for_release(turn: Turn, episode: Episode) -> None:
    for person in turn.people(Role.FAMILY):
        if _may_hold(person) and person.reachable:
            questions.ask(
                turn,
                person,
                RELEASE,
                {"elder": episode.elder},
                topic=RELEASE,
                about=episode.id,
                lasts=RELEASE_WITHIN,
                by=WRITTEN,
            )


def _hear_release(turn: Turn, event: Answered) -> None:
    episode, by = turn.get(Episode, event.question.about), turn.person(event.question.message.to)
    if event.question.topic != RELEASE or not (episode and by):
        return
    elder = turn.get(Person, episode.elder)
    if event.option == RELEASE and elder and _may_hold(by) and not episodes.refuses(turn, elder):
        turn.send(
            by, "handoff", {"elder": elder.id, "link": release(turn, elder, by).id}, by=WRITTEN
        )
    else:
        turn.send(event.sender, "choice_noted")


def _open(turn: Turn, event: HandoffOpened) -> None:
    grant = turn.get(Grant, event.grant)
    episode = episodes.open_episode(turn, grant.subject) if grant else None
    holder = turn.person(grant.holder) if grant else None
    if not (grant and episode and holder and grant.is_for(holder) and _may_hold(holder)):
        raise Refused("This link has ended.")
    if not episodes.basis(turn, episode):
        elder = turn.get(Person, episode.elder)
        raise NotShared("never_asked" if elder and not episodes.refuses(turn, elder) else "refused")
    turn.result = grants.issue(turn, SUMMARY, QR_LASTS, episode.id, holder)


LANE = Lane(_wish, _hand_off, _hear_release, _open)
