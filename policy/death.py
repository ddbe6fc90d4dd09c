"""Whether a text says that a parent has died. It errs towards yes: a person then finds out."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from policy.redflags.lexicon import Mention, lexicon
from policy.redflags.passage import cut

_ENGLISH = frozenset(
    {"died", "dead", "passed", "expired", "no", "is", "left", "she", "he", "gone", "cold", "stiff"}
)
_ALSO_HARMLESS = frozenset({"expired", "more", "gone", "us", "dead"})
"""As in "no more tablets" and "gone to the temple", so what follows them decides."""
_MAY_FOLLOW = re.compile("today|this|last|yesterday|tonight|at|in|on|now|peacefully|i|an?|just")
_BETWEEN = re.compile("has|had|have|is|was|just|now|sadly|already|may|might|be|seems|looks|ji")
_NOT_NEWS = re.compile(r"years?|anniversary|if|dream\w*|saal|varusham|साल|வருட\S*|வருஷ\S*|19\d\d")
_LOST = re.compile(r"\bwe (?:have |just )*lost (?:her|him|amma|appa|mum|mom|dad|papa|maa?)\b(?!')")


class Report(NamedTuple):
    names: frozenset[str]
    """Those of the given names that it is said of. If none, it says "she" or "Amma"."""
    own: bool
    """The writer calls them "my"."""


def report_in(text: str, names: Collection[str] = ()) -> Report | None:
    """`names` are lower-case words."""
    passage = cut(text)
    mentions = lexicon().mentions(passage.words, passage.clauses)
    for death in (each for each in mentions if each.concept == "died"):
        place = passage.sentences[death.start]
        sentence = [at for at, each in enumerate(passage.sentences) if each == place]
        if any(_NOT_NEWS.fullmatch(passage.words[at]) for at in sentence):
            continue
        before = [each for each in mentions if sentence[0] <= each.start <= death.start]
        goes_on = passage.clauses[death.end : death.end + 1] == [passage.clauses[death.start]]
        said_of = set(_subject(passage.words, sentence[0], death, goes_on))
        concepts = {each.concept for each in before if each.start in said_of}
        named = frozenset(passage.words[at] for at in said_of) & set(names)
        if (named or concepts & {"parent", "kin"}) and not concepts & {"other_person", "thing"}:
            own = any(each.concept == "me" and each.end in said_of for each in before)
            return Report(named, own)
    return Report(frozenset(), False) if _LOST.search(text.casefold()) else None


def _subject(words: list[str], start: int, death: Mention, goes_on: bool) -> Iterator[int]:
    """The places of the words that may say who. In Tamil and Hindi the verb comes last."""
    if words[death.start] not in _ENGLISH:
        yield from range(start, death.start + 1)
        return
    last = words[death.end - 1]
    harmless = last in _ALSO_HARMLESS and goes_on and not _MAY_FOLLOW.fullmatch(words[death.end])
    if harmless or last in ("cold", "stiff"):
        return
    at = death.start if words[death.start] in ("she", "he") else death.start - 1
    while at >= start and _BETWEEN.fullmatch(words[at]):
        at -= 1
    yield from (at,) if at >= start else ()
