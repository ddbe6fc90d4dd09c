"""Drops what a message denies, in each language's word order.

A denial reaches only across words that are known to carry it. People leave out commas, and a
wider reach would lose the pain in "no sleep chest pain all night".
"""

from policy.redflags.lexicon import COMPLAINTS, Mention
from policy.redflags.passage import Passage

REACH = 7
LIST_REACH = 32
LIST_ITEM = 5
"""The most words in one item of a denied list."""

_CUES = frozenset(("no", "not", "denies", "neither", "not_after", "fine"))
_VERBS = ("rise", "wake", "speak", "move", "respond", "eat")
_DENIABLE = COMPLAINTS | {"qualities", "record"}


def _goes_with(mention: Mention) -> bool:
    """The "loss" in "no loss of sight" is denied along with the rest."""
    return mention.kind in _DENIABLE or mention.concept == "stopped"


class _Denials:
    def __init__(self, passage: Passage, mentions: list[Mention]) -> None:
        self._clauses, self._sentences = passage.clauses, passage.sentences
        self._at: list[list[Mention]] = [[] for _ in passage.words]
        for mention in mentions:
            for place in range(mention.start, mention.end):
                self._at[place].append(mention)
        self._compared = {self._clauses[m.start] for m in mentions if m.concept == "such"}
        self._paired = sum(m.concept == "neither" for m in mentions) > 1

    def by(self, cue: Mention) -> list[Mention]:
        """What the cue denies. A cue that is part of a longer term, as in "no pulse", is none."""
        size = cue.end - cue.start
        around = self._at[cue.start] + self._at[cue.end - 1]
        if any(m.end - m.start > size and m.concept != "carries" for m in around):
            return []
        if self._clauses[cue.start] in self._compared:  # "never had pain like this"
            return []
        if cue.concept == "fine":
            return self._well(cue)
        if cue.concept == "not_after":
            return self._before(cue)
        if cue.concept == "neither" and not self._paired:
            return []
        nearest = self._nearest(cue, cue.end, 1)
        return nearest + self._listed_after(cue) if nearest or cue.concept != "not" else []

    def with_their_parts(self, denied: list[Mention]) -> list[Mention]:
        """To deny "blood thinner" is to deny "thinner" too."""
        return denied + [
            part
            for whole in denied
            for place in range(whole.start, whole.end)
            for part in self._at[place]
            if _goes_with(part) and whole.start <= part.start and part.end <= whole.end
        ]

    def negatives_in(self, cue: Mention) -> list[Mention]:
        return [
            m for place in range(cue.start, cue.end) for m in self._at[place] if m.concept in _CUES
        ]

    def _has(self, place: int, *concepts: str) -> bool:
        return 0 <= place < len(self._at) and any(m.concept in concepts for m in self._at[place])

    def _places(self, cue: Mention, first: int, step: int, reach: int, parts: list[int]) -> range:
        last = first
        while (
            0 <= last < len(parts) and parts[last] == parts[cue.start] and abs(last - first) < reach
        ):
            last += step
        return range(first, last, step)

    def _nearest(self, cue: Mention, first: int, step: int) -> list[Mention]:
        """The first complaint on that side, and the qualities on the way to it."""
        qualities: list[Mention] = []
        for place in self._places(cue, first, step, REACH, self._clauses):
            here = [m for m in self._at[place] if m.end <= cue.start or m.start >= cue.end]
            deniable = [m for m in here if m.kind in _DENIABLE]
            if any(m.kind != "qualities" for m in deniable):
                return qualities + deniable
            qualities += deniable
            across = ("body", "qualities") if step > 0 else ("qualities",)
            carried = any(m.kind in across or m.concept == "carries" for m in here)
            troubled = self._has(place + 1, "trouble") or self._has(place + 2, "trouble")
            if not carried and not (step > 0 and troubled and self._has(place, "breath", "speak")):
                break
        return qualities

    def _before(self, cue: Mention) -> list[Mention]:
        if self._has(cue.end, *_VERBS):  # "behosh nahi uth rahi" denies only the rising
            return []
        nearest = self._nearest(cue, cue.start - 1, -1)
        listed: list[Mention] = []
        joined = False
        for place in self._places(cue, cue.start - 1, -1, LIST_REACH, self._sentences):
            if not self._at[place] or self._has(place, "ongoing", "but", "severe"):
                break
            joined |= self._has(place, "or", "any_of_them")
            listed += (m for m in self._at[place] if m.kind in _DENIABLE and joined)
        own = [m for m in self._at[cue.end - 1] if m.kind == "events"]  # "nahi lagi"
        return nearest + listed + own if nearest else own

    def _listed_after(self, cue: Mention) -> list[Mention]:
        """ "No fever, chest pain or dizziness" is one denial; "no fever, chest pain" is not."""
        items: list[Mention] = []
        sure, length, closing = 0, 0, cue.concept == "denies"
        told = closing
        for place in self._places(cue, cue.end, 1, LIST_REACH, self._sentences):
            if self._clauses[place] != self._clauses[place - 1]:
                if place == cue.end:
                    break
                length, closing = 0, told
            if self._has(place, "or"):
                closing, told = True, False
                length, sure = 0, len(items)
            elif self._has(place, "and") and cue.concept == "denies":
                length = 0
            elif length >= LIST_ITEM or self._has(place, "but", "and", "subject", "cant"):
                break
            length += 1
            items += (m for m in self._at[place] if _goes_with(m))
            sure = len(items) if closing else sure
        return items[:sure]

    def _well(self, cue: Mention) -> list[Mention]:
        """ "Breathing is fine" clears the breathing. "Chest pain, but fine" clears nothing."""
        for place in self._places(cue, cue.start - 1, -1, 3, self._clauses):
            if well := [m for m in self._at[place] if m.kind in ("body", "faculties")]:
                return well
            if not self._has(place, "carries", "ongoing"):
                break
        return []


def undenied(passage: Passage, mentions: list[Mention]) -> list[Mention]:
    cues = [mention for mention in mentions if mention.concept in _CUES]
    if not cues:
        return mentions
    denials, dropped = _Denials(passage, mentions), set()
    for cue in cues:
        denied = denials.by(cue)
        dropped.update(denials.with_their_parts(denied))
        if any(mention.kind in COMPLAINTS for mention in denied):
            # The cue is spent, or "breathing trouble illa" would also read as "breathing illa".
            dropped.update(denials.negatives_in(cue))
    return [mention for mention in mentions if mention not in dropped]
