"""Drops what is not happening here and now: idioms, history, suppositions, stories, forwards."""

from collections import defaultdict
from itertools import accumulate

from policy.redflags.lexicon import Mention
from policy.redflags.passage import Passage

_FRAMES = frozenset(("long_ago", "history_of", "if", "were_it", "story", "advice", "general"))


def literal(mentions: list[Mention]) -> list[Mention]:
    """Without the words that an idiom has taken, unless they are part of a longer term."""
    taken: dict[int, int] = {}
    for idiom in mentions:
        if idiom.kind == "idioms":
            for place in range(idiom.start, idiom.end):
                taken[place] = max(taken.get(place, 0), idiom.end - idiom.start)
    if not taken:
        return mentions
    return [
        m
        for m in mentions
        if m.end - m.start > max(taken.get(m.start, 0), taken.get(m.end - 1, 0))
        or m.kind == "record"
    ]


def _stretches(passage: Passage, mentions: list[Mention]) -> list[int]:
    """Numbers each word by its clause, where "but" and "now" also start one."""
    turns = {m.start for m in mentions if m.concept in ("but", "now")}
    clauses = passage.clauses
    starts = (
        at > 0 and (at in turns or clauses[at] != clauses[at - 1]) for at in range(len(clauses))
    )
    return list(accumulate(map(int, starts)))


class _Frames:
    def __init__(self, passage: Passage, mentions: list[Mention]) -> None:
        self.stretches = _stretches(passage, mentions)
        self._sentence = dict(zip(self.stretches, passage.sentences, strict=True))
        self._said: dict[int, set[str]] = defaultdict(set)
        self._in_sentence: dict[int, set[str]] = defaultdict(set)
        for mention in mentions:
            self._said[self.stretches[mention.start]].add(mention.concept)
            self._in_sentence[passage.sentences[mention.start]].add(mention.concept)

    def _spread(self, cue: str, order: list[int], stops: set[str]) -> set[int]:
        """From each cue along its sentence, until something says that this part is real."""
        covered, sentence = set(), None
        for stretch in order:
            said = self._said[stretch]
            if cue in said:
                sentence = self._sentence[stretch]
            elif sentence != self._sentence[stretch] or said & stops:
                sentence = None
            if sentence is not None:
                covered.add(stretch)
        return covered

    def past(self) -> set[int]:
        order, stops = list(self._sentence), {"now", "lately", "ongoing", "but", "cant", "again"}
        covered = self._spread("long_ago", order, stops)
        return {s for s in covered if not self._said[s] & {"lately", "likened", "again"}}

    def unreal(self, forwarded: bool) -> set[int]:
        said = set().union(*self._said.values())
        order = list(self._sentence)
        covered = self._spread("story", order, {"now", "but", "cant", "really"})
        covered |= {
            s for s in order if "were_it" in self._said[s] and "lately" not in self._said[s]
        }
        if "advice" in said or (forwarded and "general" in said):
            covered |= {s for s in order if not self._about_us(s)}
        elif "story" in said:
            first = min(s for s in order if "story" in self._said[s])
            covered |= {s for s in order if s > first and not self._about_us(s, "kin")}
        return covered

    def _about_us(self, stretch: int, *also: str) -> bool:
        said = self._in_sentence[self._sentence[stretch]]
        return (
            not said.isdisjoint(("me", "parent", "really", *also))
            and "advice" not in (self._said[stretch])
        )


def present(passage: Passage, mentions: list[Mention], forwarded: bool) -> list[Mention]:
    if _FRAMES.isdisjoint(mention.concept for mention in mentions):
        return mentions
    frames = _Frames(passage, mentions)
    past, unreal = frames.past(), frames.unreal(forwarded)
    kept, opened, cue = [], -1, ""
    for mention in mentions:
        stretch = frames.stretches[mention.start]
        if mention.concept in ("if", "history_of"):
            opened, cue = stretch, mention.concept
        elif cue == "history_of" and mention.concept in ("ongoing", "with", "lately", "subject"):
            opened = -1
        # What she takes or lives with holds however long ago it began.
        if mention.kind == "record" or not (
            stretch in past or stretch in unreal or stretch == opened
        ):
            kept.append(mention)
    return kept
