"""Drops what is not happening here and now: idioms, history, suppositions, stories, forwards."""

from collections import defaultdict
from itertools import accumulate

from policy.redflags.lexicon import Mention
from policy.redflags.passage import Passage

_FRAMES = frozenset(
    ("long_ago", "history_of", "if", "were_it", "if_after", "story", "advice", "general")
)
_RESUMES = frozenset(("ongoing", "with", "lately", "subject"))


def literal(mentions: list[Mention]) -> list[Mention]:
    """Without the words that an idiom has taken, unless they are part of a longer term."""
    taken: dict[int, int] = {}
    for idiom in mentions:
        if idiom.kind == "idioms":
            for place in range(idiom.start, idiom.end):
                taken[place] = max(taken.get(place, 0), idiom.end - idiom.start)
    if not taken:
        return mentions

    def stands(mention: Mention) -> bool:
        size = mention.end - mention.start
        idiom = max(taken.get(mention.start, 0), taken.get(mention.end - 1, 0))
        # "Blood pressure" is neither blood nor pressure, and is still a measure.
        return (
            size > idiom or mention.kind == "record" or (size == idiom and mention.kind == "body")
        )

    return list(filter(stands, mentions))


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

    def past(self) -> set[int]:
        covered = self._spread("long_ago", {"now", "lately", "ongoing", "but", "cant", "again"})
        return {each for each in covered if not self._said[each] & {"lately", "likened", "again"}}

    def supposed(self) -> set[int]:
        return {
            stretch
            for stretch, said in self._said.items()
            if "were_it" in said
            and "lately" not in said
            and not ("ongoing" in said and said & {"me", "parent", "kin"})
        }

    def told(self) -> set[int]:
        """A story runs to the end of the message, but for what is said of one of us."""
        covered = self._spread("story", {"now", "but", "cant", "really"})
        first = min(covered, default=len(self.stretches))
        return covered | {s for s in self._sentence if s > first and not self._of_us(s, "kin")}

    def for_everyone(self, forwarded: bool) -> set[int]:
        said = set().union(*self._said.values())
        if "advice" in said or (forwarded and "general" in said):
            return {stretch for stretch in self._sentence if not self._of_us(stretch)}
        return set()

    def _spread(self, cue: str, stops: set[str]) -> set[int]:
        """From each cue along its sentence, until something says that this part is real."""
        covered, framed = set(), None
        for stretch, sentence in self._sentence.items():
            if cue in self._said[stretch]:
                framed = sentence
            elif framed != sentence or self._said[stretch] & stops:
                framed = None
            if framed is not None:
                covered.add(stretch)
        return covered

    def _of_us(self, stretch: int, *also: str) -> bool:
        said = self._in_sentence[self._sentence[stretch]]
        return not said.isdisjoint(("me", "parent", "really", *also))


def _conditional(stretches: list[int], mentions: list[Mention]) -> set[int]:
    """The places that a Tamil or Hindi "if" follows, back to the last thing said outright."""
    places: set[int] = set()
    first = 0
    for mention in mentions:
        if stretches[first] < stretches[mention.start]:
            first = mention.start
        if mention.concept == "if_after":
            places.update(range(first, mention.end))
            first = max(first, mention.end - 1)
        elif mention.concept == "ongoing":
            first = max(first, min(mention.end, len(stretches) - 1))
    return places


def _resumes(cue: Mention, mention: Mention) -> bool:
    """Whether the present is back, as in "if you are free come I have chest pain"."""
    if cue.concept == "history_of":
        return mention.concept in _RESUMES and mention.start >= cue.end
    someone = mention.concept == "subject" and mention.start > cue.end + 1
    return someone or mention.concept == "then"


def present(passage: Passage, mentions: list[Mention], forwarded: bool) -> list[Mention]:
    if _FRAMES.isdisjoint(mention.concept for mention in mentions):
        return mentions
    frames = _Frames(passage, mentions)
    elsewhere = frames.past() | frames.supposed() | frames.told() | frames.for_everyone(forwarded)
    conditional = _conditional(frames.stretches, mentions)
    kept, cue = [], None
    for mention in mentions:
        stretch = frames.stretches[mention.start]
        if mention.concept in ("if", "history_of"):
            cue = mention
        elif cue and (stretch != frames.stretches[cue.start] or _resumes(cue, mention)):
            cue = None
        unreal = stretch in elsewhere or mention.start in conditional
        supposed = cue and mention.kind not in ("body", "frames")
        # What she takes or lives with holds however long ago it began.
        if mention.kind == "record" or not (unreal or supposed):
            kept.append(mention)
    return kept
