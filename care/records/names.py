"""Whether two printed names are one: a patient's, or a hospital's."""

import re
from difflib import SequenceMatcher

_TITLES = frozenset(
    [
        "mr",
        "mrs",
        "ms",
        "miss",
        "dr",
        "smt",
        "sri",
        "shri",
        "shrimati",
        "srimathi",
        "thiru",
        "thirumathi",
        "tmt",
        "selvi",
        "late",
    ]
)
_TRADE = frozenset(
    [
        "the",
        "and",
        "of",
        "hospital",
        "hospitals",
        "clinic",
        "centre",
        "center",
        "pvt",
        "private",
        "ltd",
        "limited",
        "multi",
        "super",
        "speciality",
        "specialty",
        "multispeciality",
        "multispecialty",
        "medical",
        "nursing",
        "home",
    ]
)
_SOUNDS = (("x", "ksh"), ("ee", "i"), ("oo", "u"), ("w", "v"), ("h", ""), ("y", "i"))


def _words(name: str) -> list[str]:
    return [word for word in re.split(r"[\s\d.,/()&:_-]+", name.casefold()) if word]


def _sound(word: str) -> str:
    """Lakshmi and Laxmi, or Geetha and Gita, are one name in two spellings."""
    for spelt, heard in _SOUNDS:
        word = word.replace(spelt, heard)
    return re.sub(r"(.)\1", r"\1", word)


def person_key(name: str) -> tuple[str, ...]:
    """Without titles and initials."""
    return tuple(_sound(word) for word in _words(name) if len(word) > 1 and word not in _TITLES)


def same_person(printed: str, known: str) -> bool:
    """The printed first name must be hers: "Lakshmi Raman" is Lakshmi, and is not Raman."""
    ours, theirs = set(person_key(known)), person_key(printed)
    if not (ours and theirs and theirs[0] in ours):
        return False
    return ours <= set(theirs) or (set(theirs) <= ours and person_key(known)[0] in theirs)


def same_place(one: str | None, other: str | None) -> bool:
    """It allows for a misread letter, and for a name that one paper gives more fully."""
    first, second = ([w for w in _words(name or "") if w not in _TRADE] for name in (one, other))
    if not (first and second):
        return _words(one or "") == _words(other or "")
    shorter, longer = sorted(("".join(first), "".join(second)), key=len)
    return longer.startswith(shorter) or SequenceMatcher(None, shorter, longer).ratio() >= 0.88
