"""Reads numbers such as "sugar 42" or "BP 80/50" against the bands in `measures.yaml`."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from policy.redflags.files import load
from policy.redflags.passage import Found, Passage, Span

AFTER = 8
BEFORE = 3
LONGEST_NUMBER = 9


class Band(NamedTuple):
    sign: str
    least: float
    below: float
    second: bool
    """Judges the second number of a pair."""


@cache
def bands() -> dict[str, list[Band]]:
    return {
        measure: [
            Band(band["sign"], float(band["from"]), float(band["below"]), "second" in band)
            for band in listed["bands"]
        ]
        for measure, listed in load("measures")["measures"].items()
    }


@cache
def _number_words() -> dict[str, str]:
    return {word: n for n, words in load("measures")["numbers"].items() for word in words.split()}


def _numbers(words: list[str], place: int) -> list[float]:
    """The number here, or both numbers of "80/50" and "80 by 50"."""
    word, following = words[place], words[place + 1 : place + 3]
    if word in _number_words() and words[max(place - 1, 0)] not in (
        "one",
        "two",
        "hundred",
        "and",
        "sau",
        "सौ",
    ):
        return [float(_number_words()[word])]
    if not word[0].isdigit() or "," in word or len(word) > LONGEST_NUMBER:
        return []
    if len(following) == 2 and following[0] in ("by", "over", "बटा") and following[1].isdigit():
        word = f"{word}/{following[1][:LONGEST_NUMBER]}"
    numbers = [float(part) for part in word.split("/")]
    return numbers if len(numbers) <= 2 else []


def _places(passage: Passage, name: Span, others: set[int]) -> Iterator[int]:
    """Where the reading may stand: after its name, or failing that just before it."""
    for place in range(name.end, min(name.end + AFTER, len(passage.words))):
        if place in others:
            break
        yield place
    yield -1
    for place in range(name.start - 1, max(name.start - 1 - BEFORE, -1), -1):
        if passage.clauses[place] != passage.clauses[name.start] or {place - 1, place} & others:
            break
        yield place


def read(passage: Passage, found: Found) -> None:
    """Adds a sign to `found` for each reading that falls in a band."""
    named = [measure for measure in bands() if measure in found]
    if not named:
        return
    names = {span.start for measure in named for span in found[measure]}
    counts = {span.start - 1 for span in found.get("unit", ())}
    counts |= {span.end for span in found.get("before_count", ())}
    signs: dict[str, set[Span]] = {}
    for measure in named:
        others = names - {span.start for span in found[measure]}
        for name in found[measure]:
            any_read = False
            for place in _places(passage, name, others):
                if place < 0 and any_read:
                    break
                if place < 0 or place in counts or not (numbers := _numbers(passage.words, place)):
                    continue
                for band in bands()[measure]:
                    paired = measure == "bp" or len(numbers) == 1
                    value = numbers[band.second : band.second + 1]
                    # Only the first number can be a bare one: "BP 130 80" is not a pressure of 80.
                    later = any_read and measure == "bp" and len(numbers) == 1
                    if paired and value and not later and band.least <= value[0] < band.below:
                        signs.setdefault(band.sign, set()).add(name)
                any_read = True
    for sign, spans in signs.items():
        found[sign] = sorted(spans.union(found.get(sign, ())))
