"""The words that set the ordinary days up, and what each person may do with them."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from care.engine import questions
from care.engine.events import MessageReceived
from care.engine.lane import Lane
from care.engine.questions import ACCOUNT, Answered
from care.engine.turn import WRITTEN, Turn
from care.records.news import Happened
from care.routine import agreeing, day, digest, handing_over, hours, reminders, silence
from care.routine.record import Hours, change, family, living, news_of, routine_of, today
from policy import absence, phrases
from policy.handsets import Sender
from policy.people import Person, Purpose, Role
from policy.timings import Quiet

AWAY = "her_absence"
EARLIEST, LATEST = time(7), time(11)
LONGEST_QUIET = timedelta(hours=14)
MOST_HOURS = 10

_HERS = (
    "check_in_daily",
    "check_ins_off",
    "remind_me",
    "reminders_off",
    "names_aloud",
    "names_not_aloud",
    "my_medicines",
)
_DIGESTS: dict[str, digest.Every] = {f"digest_{e}": e for e in ("daily", "weekly", "never")}
WORDS = ("routine", "pass_task", "im_back", *_HERS, *_DIGESTS)
_JOINERS = {"for", "to", "s"}


class Asked(NamedTuple):
    sender: Sender
    speaker: Person
    named: Person | None
    """Whoever the message names beside its command."""


def _refuse(turn: Turn, asked: Asked, why: str) -> None:
    turn.send(asked.sender, "not_done", {"why": why})


def _elder(turn: Turn, asked: Asked) -> Person | None:
    """Whom it is about. If that is in doubt, they are told to add the name."""
    elders = [her for her in turn.people(Role.ELDER) if not her.died_at]
    if asked.speaker.role is Role.ELDER:
        elders = [her for her in elders if her.phone == asked.sender.address]
    elders = [her for her in elders if asked.named is None or asked.named.id == her.id]
    if len(elders) != 1:
        _refuse(turn, asked, "name_her" if elders else "nobody")
    return elders[0] if len(elders) == 1 else None


def _in_charge(turn: Turn, asked: Asked, her: Person) -> Person | None:
    """She, her guardian or the organiser."""
    if asked.speaker.role is Role.ELDER:
        return her
    organiser = next((person.id for person in turn.people(Role.FAMILY) if person.on_board), None)
    if asked.speaker.id not in (organiser, her.guardian):
        _refuse(turn, asked, "not_in_charge")
        return None
    return asked.speaker


def _about_her(turn: Turn, asked: Asked, word: str) -> None:
    if not ((her := _elder(turn, asked)) and (by := _in_charge(turn, asked, her))):
        return
    hers = by.id in (her.id, her.guardian)
    if word in ("check_in_daily", "remind_me"):
        _start(turn, asked, her, by, "daily" if word == "check_in_daily" else "reminders")
    elif word == "check_ins_off" and (hers or not routine_of(turn, her).recovery_until):
        agreeing.stop_check_ins(turn, her, by)
        if hers:
            agreeing.agree(turn, her, Purpose.CHECK_INS, False, by)
        elif her.allows(Purpose.CHECK_INS):
            turn.send(her, "your_check_ins_ended", {"who": by.id}, by=WRITTEN)
        turn.send(asked.sender, "check_ins_off")
    elif word == "reminders_off" and hers:
        day.plan(turn, agreeing.agree(turn, her, Purpose.REMINDERS, False, by))
        questions.withdraw(turn, reminders.about(her.id))
        turn.send(asked.sender, "reminders_off")
    elif word in ("names_aloud", "names_not_aloud") and by.id == her.id:
        agreeing.agree(turn, her, Purpose.MEDICINES_ALOUD, word == "names_aloud", by)
        turn.send(asked.sender, "names_aloud" if word == "names_aloud" else "choice_noted")
    elif word == "my_medicines" and by.id == her.id:
        message = turn.message(asked.sender, "medicines_link", {"link": reminders.link(turn, her)})
        turn.propose(message.but(to=her.id))
    else:
        _refuse(turn, asked, "her_choice")


def _start(turn: Turn, asked: Asked, her: Person, by: Person, what: agreeing.Offer) -> None:
    purpose = Purpose.REMINDERS if what == "reminders" else Purpose.CHECK_INS
    if not (her.on_board and her.phone) or her.reported_dead:
        _refuse(turn, asked, "cannot_ask_her")
    elif agreeing.may_agree(her, by, purpose):
        agreeing.start(turn, asked.sender, her, by, what)
    elif her.refuses(purpose):
        _refuse(turn, asked, "her_choice")  # she is not asked again and again
    else:
        agreeing.offer(turn, her, what)
        turn.send(asked.sender, "she_is_asked", {"elder": her.guardian or her.id})


def _show(turn: Turn, asked: Asked) -> None:
    speaker = asked.speaker
    slots = {"since": speaker.quiet.since.isoformat(), "until": speaker.quiet.until.isoformat()}
    if speaker.role is Role.FAMILY:
        every = digest.digest_of(turn, speaker).every
        turn.send(asked.sender, "routine_for_family", slots | {"every": every})
    else:
        states = {
            "check_ins": routine_of(turn, speaker).checks_in(speaker),
            "reminders": speaker.allows(Purpose.REMINDERS),
        }
        slots |= {name: "on" if state else "off" for name, state in states.items()}
        turn.send(asked.sender, "routine_for_her", slots)


def _obey(turn: Turn, asked: Asked, word: str) -> bool:
    speaker = asked.speaker
    if word == "routine":
        _show(turn, asked)
    elif word in _HERS:
        _about_her(turn, asked, word)
    elif word == "im_back" and routine_of(turn, speaker).away_until:
        change(turn, speaker, away_until=None)
        turn.send(asked.sender, "check_ins_on", {"at": routine_of(turn, speaker).at.isoformat()})
    elif word == "im_back" or speaker.role is not Role.FAMILY:
        return False
    elif word == "pass_task":
        handing_over.begin(turn, asked.sender, speaker, asked.named.id if asked.named else None)
    else:
        digest.choose(turn, speaker, _DIGESTS[word])
        turn.send(asked.sender, "digest_chosen", {"every": _DIGESTS[word]})
    return True


def _set_quiet(turn: Turn, asked: Asked, since: time | None, until: time | None) -> None:
    if since and until:
        day = today(turn, asked.speaker)
        span = (datetime.combine(day, until) - datetime.combine(day, since)) % timedelta(days=1)
    if not (since and until and timedelta() < span <= LONGEST_QUIET):
        _refuse(turn, asked, "bad_quiet_hours")
        return
    for person in turn.speakers(asked.sender):
        if person.chain == turn.chain:
            turn.save(person.but(quiet=Quiet(since=since, until=until)))
    turn.send(
        asked.sender, "quiet_chosen", {"since": since.isoformat(), "until": until.isoformat()}
    )


def _set_time(turn: Turn, asked: Asked, at: time | None) -> None:
    if (her := _elder(turn, asked)) and _in_charge(turn, asked, her):
        if at and EARLIEST <= at <= LATEST:
            change(turn, her, at=at)
            day.plan(turn, her)
            turn.send(asked.sender, "time_chosen", {"at": at.isoformat()})
        else:
            _refuse(turn, asked, "bad_check_in_time")


def _set_silence(turn: Turn, asked: Asked, waits: Hours) -> None:
    if (her := _elder(turn, asked)) and _in_charge(turn, asked, her):
        nudge, call, tell = waits
        if 0 < nudge < call < tell <= MOST_HOURS:
            change(turn, her, hours=waits)
            slots = {"nudge": str(nudge), "call": str(call), "tell": str(tell)}
            turn.send(asked.sender, "silence_chosen", slots)
        else:
            _refuse(turn, asked, "bad_silence")


def _leave(turn: Turn, sender: Sender, text: str) -> None:
    """On a phone that two elders share, both have gone."""
    elders = [person for person in turn.speakers(sender) if living(turn, person.id)]
    back = absence.return_day(text, today(turn, elders[0]))
    if back is None:
        lasts = timedelta(minutes=30)
        questions.ask(
            turn, sender, "until_when", topic=AWAY, about=AWAY, lasts=lasts, also=(ACCOUNT,)
        )
        return
    for her in elders:
        change(turn, her, away_until=back)
        silence.call_off(turn, her)
        turn.tell(Happened(what="went_away", elder=her.id))
        for person in family(turn):
            slots = {"elder": her.id, "day": str(back)}
            turn.send(person, "she_is_away", slots, about=news_of(her), by=WRITTEN)
    turn.send(sender, "check_ins_wait", {"day": str(back)})


def _hear_day(turn: Turn, event: Answered) -> None:
    if event.question.topic == AWAY and event.message:
        if absence.is_about_days(event.message.text):
            _leave(turn, event.sender, event.message.text)
        else:
            turn.tell(event.message)


def _split(turn: Turn, text: str) -> tuple[str, Person | None]:
    """The text without the one name in it, and whose that is."""
    said = text.casefold().strip(" .!").split()
    for person in turn.all(Person):
        name = set(phrases.words(person.name))
        rest = [word for word in said if not name & set(phrases.words(word))]
        if rest != said:
            return " ".join(word for word in rest if word not in _JOINERS), person
    return " ".join(said), None


def _hear(turn: Turn, event: MessageReceived) -> bool:
    text = event.own_words
    here = [p for p in turn.speakers(event.sender) if p.on_board and not p.died_at]
    if not (here and event.fresh and 0 < len(text) <= phrases.LONGEST):
        return False
    # Anyone may be holding a shared phone, so it can do only what the least of them can.
    speaker = here[-1]
    text, named = _split(turn, text)
    asked, gist = Asked(event.sender, speaker, named), phrases.gist(text)
    if speaker.role is not Role.STAFF and (quiet := hours.quiet(text)):
        _set_quiet(turn, asked, *quiet)
    elif speaker.role not in (Role.ELDER, Role.FAMILY):
        return False
    elif word := next((word for word in WORDS if gist in phrases.ways_to_say(word)), None):
        return _obey(turn, asked, word)
    elif at := hours.check_in(text):
        _set_time(turn, asked, *at)
    elif waits := hours.silence(text):
        _set_silence(turn, asked, waits)
    elif routine_of(turn, speaker).checks_in(speaker) and absence.says_away(text):
        _leave(turn, event.sender, text)
    else:
        return False
    return True


LANE = Lane(_hear, _hear_day)
