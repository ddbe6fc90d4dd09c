"""From a message to its level: words, concepts, what is really claimed, signs, rules."""

from functools import lru_cache

from policy.redflags import measures, rules, signs
from policy.redflags.denial import undenied
from policy.redflags.framing import literal, present
from policy.redflags.lexicon import COMPLAINTS, Mention, lexicon
from policy.redflags.passage import Found, Span, cut
from policy.redflags.verdict import Context, Level, Verdict

REMEMBERED_RECORD_LINES = 2_000
ALONE = "nothing_else"
"""The sign that a message holds a plea and no other matter."""
SET_ASIDE = "something_set_aside"
"""The sign that a complaint was named, and was denied or was not of the present."""

_ROUTINE = Verdict()
_PLEA = frozenset(("help", "plea", "parent", "me"))


def _only_a_plea(words: int, mentions: list[Mention]) -> bool:
    pleas = (range(m.start, m.end) for m in mentions if m.concept in _PLEA)
    return len(set().union(*pleas)) == words


def shown(text: str, forwarded: bool = False) -> set[str]:
    """Every concept and sign that the text claims of the present."""
    passage = cut(text)
    every = lexicon().mentions(passage.words, passage.clauses)
    mentions = present(passage, undenied(passage, literal(every)), forwarded)
    found: Found = {}
    for start, end, concept, _ in mentions:
        found.setdefault(concept, []).append(Span(start, end))
    measures.read(passage, found)
    signs.combine(passage, found)
    said = set(found)
    if "help" in found and _only_a_plea(len(passage.words), mentions):
        said.add(ALONE)
    if any(m.kind in COMPLAINTS and m.concept not in found for m in every):
        said.add(SET_ASIDE)
    return said


@lru_cache(REMEMBERED_RECORD_LINES)
def _on_record(line: str) -> frozenset[str]:
    """A stroke on her record is no stroke today, so only standing facts are taken from it."""
    return frozenset(name for name in shown(line) if lexicon().kinds.get(name) == "record")


def _adds_something(said: set[str]) -> bool:
    kinds = lexicon().kinds
    return any(
        kinds.get(name) not in ("grammar", "frames") for name in said
    ) or not said.isdisjoint(("cant", "persists", "again", "number"))


def screen(text: str, context: Context = Context()) -> Verdict:  # noqa: B008
    record = set().union(*map(_on_record, (*context.medicines, *context.conditions)))
    said = shown(text, context.forwarded)
    met = rules.met(said | record)
    if context.previous and _adds_something(said):
        before = rules.met(shown(context.previous) | record)
        known = {(rule.reason, rule.level) for rule in before}
        together = rules.met(shown(f"{context.previous} {text}", context.forwarded) | record)
        new = [rule for rule in together if (rule.reason, rule.level) not in known]
        met = sorted(met + new, key=rules.rules().index)
    if not met:
        return _ROUTINE
    level = Level.EMERGENCY if any(r.level is Level.EMERGENCY for r in met) else Level.URGENT
    return Verdict(level=level, reasons=tuple(dict.fromkeys(rule.reason for rule in met)))
