"""Which of the lexicon's words a typed word may be: by sound, by stem, or but for a slip."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from policy.redflags import sounds
from policy.redflags.files import load

Keys = frozenset[str]
"""A key is a language and a sound, such as "ta:nens*". A star stands for any further letters."""

LONGEST_WORD = 40
REMEMBERED_WORDS = 20_000
SHORTEST_SLIP = {"en": 5, "ta": 7, "hi": 6}
"""A shorter word with one letter wrong is too often another word."""
TELLING = 6
"""A romanised word of this many letters that only one language knows is a sign of that language."""
MIXED = 6
"""With this much sign of the lesser language, a message is read in both."""

_FOLDS: dict[str, Callable[[str], str]] = {"en": str, "ta": sounds.tamil, "hi": sounds.hindi}
_SANDHI = ("க்", "ச்", "த்", "ப்")
"""A Tamil word may borrow the first letter of the next."""
_NOTHING: Keys = frozenset()
_FIGURES = {
    "<n>": re.compile(r".*"),
    "<many>": re.compile(r"[89]|[1-9]\d|100"),
    "<score>": re.compile(r"(?:[89]|10) ?/ ?10"),
    "<year>": re.compile(r"19[3-9]\d|20[0-2]\d"),
}
_STRETCHED = re.compile(r"(.)\1{2,}")
_TAMIL_ENDING = re.compile(r"(?<=...)(?:u?l[ae]|u?k?ku|y?aa?h?|y?um|nu)$")


class Word(NamedTuple):
    keys: Keys
    """What it is in any message."""
    if_tamil: Keys = _NOTHING
    if_hindi: Keys = _NOTHING
    tells: str = ""
    """The language that it is a sign of, with a "?" if it is only half a sign."""


def keys_of(language: str, entries: list[str]) -> list[str]:
    keys = []
    for entry, sound in zip(entries, _folded(language, entries), strict=True):
        if entry[0] == "<":
            keys.append(entry)
        elif entry[-1] == "*":
            # Inside a longer word, a Hindi stem's last "a" would have been dropped.
            stem = sound.lower().removesuffix("a") if language == "hi" else sound
            keys.append(f"{language}:{stem}*")
        else:
            keys.append(f"{language}:{'*' * (entry[0] == '*')}{sound}")
    return keys


def _folded(language: str, entries: list[str]) -> list[str]:
    bare = [entry.strip("*") for entry in entries]
    latin, script = (
        iter(_FOLDS[language](" ".join(e for e in bare if e.isascii() is kind)).split(" "))
        for kind in (True, False)
    )
    return [next(latin if entry.isascii() else script) for entry in bare]


class Speller:
    def __init__(self, entries: dict[str, dict[str, str]], mistyped: Iterable[str]) -> None:
        """Takes each language's entries with their keys, and the keys that forgive a slip."""
        lists = {name: frozenset(words.split()) for name, words in load("spelling").items()}
        self._entries = entries
        self._known: dict[str, set[str]] = defaultdict(set)
        for keys in entries.values():
            for key in keys.values():
                self._known[key.lower()].add(key)
        self._tells = {word: language for language in _FOLDS for word in lists[language]}
        self._tamil_endings = tuple(lists["tamil_endings"])
        self._ordinary = lists["ordinary"]
        self._english = lists["ordinary"] | lists["en"] | entries["en"].keys()
        self._near: dict[str, list[str]] = defaultdict(list)
        for key in mistyped:
            if len(key) - 3 - 2 * key.endswith("*") >= SHORTEST_SLIP.get(key[:2], LONGEST_WORD):
                self._near[key[:4].lower()].append(key)
        self._word = lru_cache(REMEMBERED_WORDS)(self._read)

    def keys(self, words: list[str]) -> list[Keys]:
        """Romanised "wali" is pain in Tamil and nothing in Hindi, so the whole message decides."""
        read = [self._word(word[:LONGEST_WORD]) for word in words]
        tells = [word.tells for word in read]
        ta, hi = (2 * tells.count(each) + tells.count(f"{each}?") for each in ("ta", "hi"))
        if tells.count("en") > ta + hi:
            return [w.keys | w.if_tamil | w.if_hindi if w.tells else w.keys for w in read]
        if ta > hi < MIXED:
            return [word.keys | word.if_tamil for word in read]
        if hi > ta < MIXED:
            return [word.keys | word.if_hindi for word in read]
        return [word.keys | word.if_tamil | word.if_hindi for word in read]

    def _read(self, word: str) -> Word:
        if word[0].isdigit():
            kinds = (key for key, form in _FIGURES.items() if form.fullmatch(word))
            return Word(frozenset((*kinds, *(f"{language}:{word}" for language in _FOLDS))))
        if "\u0900" <= word[0] <= "\u0bff":
            language = "hi" if word[0] < "\u0b80" else "ta"
            if word in self._ordinary:
                return Word(_NOTHING, tells=language)
            return Word(self._exact(language, word) or self._slip(language, word), tells=language)
        english, tells = self._exact("en", word), self._tells.get(word, "")
        if word in self._english:
            # An English word is Tamil or Hindi only where the lexicon spells it just so.
            return Word(english, self._as_spelt("ta", word), self._as_spelt("hi", word), tells)
        ta, hi = self._exact("ta", word), self._exact("hi", word)
        if not english and not tells:
            english = self._bent_english(word)
            if not (english or ta or hi):
                ta, hi = self._slip("ta", word), self._slip("hi", word)
            if not english and not (len(word) >= TELLING and (ta or hi)):
                english = self._slip("en", word)
            if not english and len(word) >= TELLING:
                tamil = ta or word.endswith(self._tamil_endings)
                tells = "" if bool(tamil) == bool(hi) else "ta?" if tamil else "hi?"
        return Word(english, ta, hi, tells)

    def _as_spelt(self, language: str, word: str) -> Keys:
        entries = self._entries[language]
        return frozenset(entries[entry] for entry in (word, f"{word}*") if entry in entries)

    def _bent_english(self, word: str) -> Keys:
        """ "helppp", or "chestla" with its Tamil ending."""
        forms = (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word))
        root = _TAMIL_ENDING.sub("", word)
        known = (form for form in (*forms, root * (len(root) > 3)) if form in self._entries["en"])
        return self._exact("en", next(known, ""))

    def _exact(self, language: str, word: str) -> Keys:
        sound = _FOLDS[language](word)
        forms = [f"{language}:{sound}"]
        if word.endswith(_SANDHI):
            forms.append(f"{language}:{sound[:-1]}")
        for size in range(2, len(sound) + 1):
            stem = sound[:size].lower() if language == "hi" else sound[:size]
            forms += (f"{language}:{stem}*", f"{language}:*{sound[-size:]}")
        return frozenset(
            key
            for form in forms
            for key in self._known.get(form.lower(), ())
            if sounds.agree(form, key, exactly=not word.isascii())
        )

    def _slip(self, language: str, word: str) -> Keys:
        """The words that are one letter away and start alike."""
        typed = f"{language}:{_FOLDS[language](word).lower()}"
        if len(typed) - 3 < SHORTEST_SLIP[language]:
            return _NOTHING
        return frozenset(
            key for key in self._near.get(typed[:4], ()) if _one_off(typed, key.lower())
        )


def _one_off(typed: str, key: str) -> bool:
    if key[-1] == "*":
        # The star takes the place of the next letter, if there is one.
        ends = (typed[: len(key) - cut] for cut in (0, 1, 2))
        return any(OSA.distance(end, key[:-1], score_cutoff=1) <= 1 for end in ends)
    return OSA.distance(typed, key, score_cutoff=1) <= 1
