"""Reads two messages as one thought, such as "amma fell" and then "hit her head"."""

from policy.redflags import rules
from policy.redflags.claims import SET_ASIDE, claimed, shown
from policy.redflags.lexicon import COMPLAINTS, lexicon
from policy.redflags.passage import Passage, cut
from policy.redflags.verdict import Level

FRAGMENT = 8
"""Two messages of at most this many words each may be halves of one sentence."""

_MORE = frozenset(("persists", "number", "hurry"))
_IDLE = frozenset(("negative", "it", "means", "took", "ran_out", SET_ASIDE))


def _news(said: set[str]) -> set[str]:
    """The signs and complaints, without the small words that any message has."""
    kinds = lexicon().kinds
    weighty = COMPLAINTS | {"record", "sign"}
    return {name for name in said if kinds.get(name, "sign") in weighty or name in _MORE} - _IDLE


def _unfinished(first: Passage) -> bool:
    return len(first.words) <= FRAGMENT and not any(first.clauses)


def _adds_something(said: set[str], first: Passage) -> bool:
    """A bare negative can finish "saans", but after a whole sentence it answers a question."""
    kinds = lexicon().kinds
    if "negative" in said and len(first.words) <= FRAGMENT // 2:
        return True
    small = ("grammar", "frames", "idioms")
    return any(kinds.get(name) not in small for name in said - _IDLE) or bool(said & _MORE)


def met_together(previous: str, text: str, said: set[str], record: set[str]) -> list[rules.Rule]:
    """What two messages say as one, less what the first said alone."""
    first, claims = claimed(previous)
    before = record | claims
    together = before | _news(said)
    if (
        _unfinished(first)
        and len(claimed(text)[0].words) <= FRAGMENT
        and _adds_something(said, first)
    ):
        together = shown(cut(f"{previous} {text}")) | record
    if not (met := rules.met(together)):
        return []
    known = {(rule.reason, rule.level) for rule in rules.met(before)}
    known.add((rules.VAGUE, Level.URGENT))  # too easily met by two messages about different things
    new = (rule for rule in met if (rule.reason, rule.level) not in known)
    return [rule for rule in new if rule.unless.isdisjoint(said)]
