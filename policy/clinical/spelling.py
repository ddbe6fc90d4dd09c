"""Other ways to spell a listed word in Latin letters."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST_MISSPELT = 8
"""A shorter word is one slip away from too many others."""

_SAME_SOUND = {
    "ta": {"ee": "i", "oo": "u", "zh": "l", "ch": "s", "ey": "ei", "w": "v"}
    | {"d": "t", "g": "k", "b": "p"},
    "hi": {"ee": "i", "oo": "u", "au": "o", "ph": "f", "iya": "ia", "w": "v", "z": "j", "q": "k"},
}
_REPEATED = re.compile(r"(.)\1+")


def romanised(word: str, language: str) -> str:
    """One key for a word's spellings. Tamil writes k and g alike; in Hindi, kurta is no gurda."""
    for spelling, sound in _SAME_SOUND[language].items():
        word = word.replace(spelling, sound)
    return _REPEATED.sub(r"\1", word.replace("h", ""))


class Typos:
    """Finds the long English word that a word is one slip away from."""

    def __init__(self, english: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in english:
            if len(word) >= _SHORTEST_MISSPELT:
                self._by_initial[word[0]].append(word)

    def of(self, word: str) -> set[str]:
        if len(word) < _SHORTEST_MISSPELT:
            return set()
        listed = self._by_initial.get(word[0], ())
        nearest = process.extractOne(word, listed, scorer=OSA.distance, score_cutoff=1)
        return {nearest[0]} if nearest else set()
