"""English words that are one slip from a listed word: "pnuemonia"."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST = 8
"""A shorter word is one slip away from too many others."""


class Typos:
    def __init__(self, english: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in english:
            if len(word) >= _SHORTEST:
                self._by_initial[word[0]].append(word)

    def of(self, word: str) -> set[str]:
        if len(word) < _SHORTEST:
            return set()
        listed = self._by_initial.get(word[0], ())
        nearest = process.extractOne(word, listed, scorer=OSA.distance, score_cutoff=1)
        return {nearest[0]} if nearest else set()
