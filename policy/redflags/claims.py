"""What one message really claims: its concepts, less denials and frames, and then its signs."""

from functools import lru_cache

from policy.redflags import measures, signs
from policy.redflags.denial import undenied
from policy.redflags.framing import literal, present
from policy.redflags.lexicon import COMPLAINTS, Mention, lexicon
from policy.redflags.passage import Found, Passage, Span, cut

ALONE = "nothing_else"
"""The sign that a message holds a plea and no other matter."""
SET_ASIDE = "something_set_aside"
"""The sign that a complaint was named, and was denied or was not of the present."""

REMEMBERED_MESSAGES = 2_000
REMEMBERED_CHARACTERS = 300

_PLEA = frozenset(("help", "plea", "parent", "me"))


def _only_a_plea(words: int, mentions: list[Mention]) -> bool:
    pleas = (range(m.start, m.end) for m in mentions if m.concept in _PLEA)
    return len(set().union(*pleas)) == words


def claimed(text: str, forwarded: bool = False) -> tuple[Passage, frozenset[str]]:
    """A message is read in its webhook, again in its lane, and once more beside the next one."""
    read = _claimed_lately if len(text) <= REMEMBERED_CHARACTERS else _claimed
    return read(text, forwarded)


def _claimed(text: str, forwarded: bool) -> tuple[Passage, frozenset[str]]:
    passage = cut(text)
    return passage, frozenset(shown(passage, forwarded))


_claimed_lately = lru_cache(REMEMBERED_MESSAGES)(_claimed)


def shown(passage: Passage, forwarded: bool = False) -> set[str]:
    """Every concept and sign that the text claims of the present."""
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
