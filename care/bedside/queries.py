"""The family's questions, gathered so that the treating team gets at most one message an hour."""

from datetime import timedelta

from care.bedside import episodes
from care.bedside.binding import Bound, say
from care.bedside.episodes import EpisodeClosed
from care.bedside.notes import NoteSent
from care.engine import grants, questions
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Turn
from policy.bedside import CLINICIAN_PAGE, Clinician, Episode, Query
from policy.handsets import Sender
from policy.people import Person

GATHER = timedelta(minutes=10)
BETWEEN = timedelta(hours=1)
ANSWER_WITHIN = timedelta(hours=4)
MOST_QUERIES = 6
QUERY_CHARACTERS = 200


class QueriesDue(Event):
    kind = "queries_due"

    episode: str


def _on_shift(turn: Turn, episode: Episode) -> Clinician | None:
    """The handset that was bound last."""
    return next((c for c in reversed(episodes.clinicians(turn, episode.id)) if c.sender), None)


def add(turn: Turn, episode: Episode, by: Person, sender: Sender, words: str) -> None:
    if len(words) > QUERY_CHARACTERS:
        state = "too_long"
    elif len(episode.queries) >= MOST_QUERIES:
        state = "too_many"
    else:
        query = Query(by=by.id, words=words, at=turn.now)
        _plan(turn, episode.but(queries=(*episode.queries, query)))
        state = "gathered" if _on_shift(turn, episode) else "nobody_bound"
    turn.send(sender, "query_noted", {"elder": episode.elder, "state": state})


def _plan(turn: Turn, episode: Episode) -> None:
    turn.save(episode)
    times = [(query.sent_at or query.at) + ANSWER_WITHIN for query in episode.queries]
    unsent = [query.at + GATHER for query in episode.queries if not query.sent_at]
    if unsent and _on_shift(turn, episode):
        times.append(max(unsent[0], episode.asked_at + BETWEEN if episode.asked_at else turn.now))
    if times:
        due = max(min(times), turn.now + timedelta(seconds=1))
        turn.schedule(f"queries:{episode.id}", due, QueriesDue(episode=episode.id))
    else:
        turn.cancel(f"queries:{episode.id}")


def _come_due(turn: Turn, event: QueriesDue) -> None:
    episode = episodes.open_episode(turn, event.episode)
    if episode is None:
        return
    clinician, unsent = _on_shift(turn, episode), [q for q in episode.queries if not q.sent_at]
    rested = episode.asked_at is None or turn.now >= episode.asked_at + BETWEEN
    if clinician and unsent and rested and turn.now >= unsent[0].at + GATHER:
        _put(turn, clinician, unsent)
        episode = _all_sent(turn, episode).but(asked_at=turn.now)
    stale = [q for q in episode.queries if turn.now >= (q.sent_at or q.at) + ANSWER_WITHIN]
    _give_up(turn, episode, stale)
    _plan(turn, episode.but(queries=tuple(q for q in episode.queries if q not in stale)))


def _put(turn: Turn, clinician: Clinician, queries: list[Query]) -> None:
    """If the gate finds their words clinical, only the link goes."""
    address = clinician.sender.address if clinician.sender else ""
    grant = grants.issue(turn, CLINICIAN_PAGE, clinician.until - turn.now, clinician.id)
    turn.save(grant.but(address=address))
    for earlier in questions.open_for(turn, address):  # a yes to the family confirms no order
        turn.save(earlier.but(overtaken=True))
    lines = (f"{asker.name}: {q.words}" for q in queries if (asker := turn.person(q.by)))
    say(turn, clinician, "family_asks", {"questions": "\n".join(lines), "link": grant.id})


def _give_up(turn: Turn, episode: Episode, queries: list[Query]) -> None:
    for id in dict.fromkeys(query.by for query in queries):
        if asker := turn.person(id):
            turn.send(asker, "query_unanswered", {"elder": episode.elder})


def _hear_binding(turn: Turn, event: Bound) -> None:
    if (episode := episodes.open_episode(turn, event.episode)) and episode.queries:
        _plan(turn, episode)


def _hear_note(turn: Turn, event: NoteSent) -> None:
    """The family have the note, and can ask again if it is no answer."""
    clinician = turn.get(Clinician, event.clinician)
    episode = episodes.open_episode(turn, clinician.episode) if clinician else None
    if clinician and episode and episode.queries:
        _plan(turn, episode.but(queries=tuple(q for q in episode.queries if not q.sent_at)))


def shown(turn: Turn, episode: Episode) -> None:
    """With no phone bound, the notes page is how a question is put."""
    if episode.queries and not _on_shift(turn, episode):
        _plan(turn, _all_sent(turn, episode))


def _all_sent(turn: Turn, episode: Episode) -> Episode:
    return episode.but(queries=tuple(q.but(sent_at=q.sent_at or turn.now) for q in episode.queries))


def _hear_close(turn: Turn, event: EpisodeClosed) -> None:
    episode = turn.get(Episode, event.episode)
    if episode and episode.queries:
        turn.cancel(f"queries:{episode.id}")
        elder = turn.get(Person, episode.elder)
        if fresh := episodes.episode_of(turn, episode.elder):
            _plan(turn, fresh)
        elif elder and not elder.died_at:
            _give_up(turn, episode, list(episode.queries))


LANE = Lane(_come_due, _hear_binding, _hear_note, _hear_close)
