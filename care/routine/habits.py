"""Learns which language someone writes in and whether they prefer voice. Their own word wins."""

from care.engine.turn import Turn
from care.routine.plain import Wish
from policy.people import Habits, Medium, Person, Writing

REMEMBERED = 4
ENOUGH = 3
"""Of the last `REMEMBERED` messages that showed anything."""


def learn(turn: Turn, person: Person, writing: Writing | None, medium: Medium) -> None:
    habits = person.habits
    media = (*habits.recent_media, medium)[-REMEMBERED:]
    habits = habits.but(
        recent_media=media, medium=medium if media.count(medium) >= ENOUGH else habits.medium
    )
    if writing:
        recent = (*habits.recent_writing, writing)[-REMEMBERED:]
        agreeing = [each for each in recent if each.language is writing.language]
        learnt = max(agreeing, key=agreeing.count) if len(agreeing) >= ENOUGH else habits.writing
        habits = habits.but(recent_writing=recent, writing=learnt)
    _keep(turn, person, habits, "learnt")


def grant(turn: Turn, person: Person, wish: Wish) -> None:
    habits = person.habits.but(
        chosen_languages=wish.languages or person.habits.chosen_languages,
        chosen_medium=wish.medium or person.habits.chosen_medium,
    )
    _keep(turn, person, habits, "chosen")


def _keep(turn: Turn, before: Person, habits: Habits, how: str) -> None:
    if habits == before.habits:
        return
    after = turn.save(before.but(habits=habits))
    if (after.reads, habits.prefers_voice) != (before.reads, before.habits.prefers_voice):
        languages = [language.value for language in after.reads]
        turn.note(f"habit_{how}", person=after.id, languages=languages, voice=habits.prefers_voice)
