"""English words written in Tamil or Devanagari script: मेटफॉर्मिन is "metformin"."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

# Shorter words are too like too many others.
_SHORTEST = 6
_FEWEST_CONSONANTS = 4
_LONGEST = 40
_FIRST_PERSON = ("ேன்", "ோம்")
"""Tamil verbs end so, and சொல்லிட்டேன் ("I have told") sounds much like a brand of tablet."""
_PLURAL = re.compile("(?<=..)(?:[ஙக]்)?கள.*")
"""Left on, the Tamil plural would make கார்கள் ("cars") into "gargle"."""

# Borrowed words use only these letters, and keep t (ट, ட) apart from th (थ, த). "_" is the vowel
# that a consonant carries; K, T and P are Tamil's letters for both k and g, t and d, p and b;
# H is th, N a nasal dot, and Y the vowel of "eye".
_CONSONANTS = zip(
    "कगचजटडथतनपफबमयरलवशसषहகஙசஜஞடணதநனபமயரலளவஷஸஹ",
    "kgsjtdHHnpfbmyrlvssshKnsjnTnHnnPmyrllvssh",
    strict=True,
)
_SIGNS = zip("ािीुूेैोौॉॅாிீுூெேைொோௌ", "aiiuueYoooeaiiuueeYooo", strict=True)
_VOWELS = zip("अआइईउऊएऐओऔऑंஅஆஇஈஉஊஎஏஐஒஓ", "_aiiuueYoooN_aiiuueeYoo", strict=True)
_LETTERS = str.maketrans(
    {letter: sound + "_" for letter, sound in _CONSONANTS}
    | {sign: "-" + sound for sign, sound in _SIGNS}
    | dict(_VOWELS)
    | {"्": "-", "்": "-"}
)

_RESPELT = (
    (r"^p(?=[ns])", ""),
    (r"[ts]io(?=n)|ti(?=a)", "si"),
    (r"ture", "sur"),
    (r"ch(?=[eolr])|ck|c(?![eiyh])|q", "k"),
    (r"ch?|sh", "s"),
    (r"(?<=[^aeiou\n])e(?=r[aeiou])", ""),
    (r"ph", "f"),
    (r"th", "H"),
    (r"x", "ks"),
    (r"g(?=[eiy])", "j"),
    (r"(?<=[^aeiou])e$", ""),
    (r"([^aeiou\n])\1", r"\1"),
)
"""English spelling, brought nearer to its sound."""

_EYE = "a[iy]_?|Y(?:y?[_i])?"
_SOUNDS = {
    "b": "[bP]", "d": "[dT]", "f": "[fP]", "g": "[gK]", "h": "h?", "H": "[HtT]+", "j": "[js]",
    "k": "[kK]+", "l": "l+", "m": "[mN]+", "n": "[nN]+", "p": "[pP]+", "r": "r", "s": "[sj]+",
    "t": "[tT]+", "v": "v", "w": "[vu]", "z": "[sj]",
    "a": "[_aeYo]", "e": "[_eiY]", "i": f"[ie_]|{_EYE}", "o": "[_aou]", "u": "[_au]|i?yu",
    "y": f"i|{_EYE}", "ee": "i", "ea": "[ie](?:y?[_ae])?", "oo": "u", "ai": "eyi?|e", "ae": "[ie]",
}  # fmt: skip
_DIPHTHONG = "[_aeiouY]{1,2}(?:[yv][_aeiouY]?)?|y[_aou]"
_SPELLING = re.compile(r"[aeiouy]+|.")
_ENDINGS = {
    "Hindi": re.compile(r"_?(?:[sj]_)?"),
    "Tamil": re.compile(
        r"s?(?:u?|[_ui]?(?:y?[iu])?l_?|y?[aY]|y?[ua]m|y?u?(?:KK|nn|n)u|uT_n|y?oT[_u]|y?in|u?K_l)"
    ),
}
"""Tamil joins its case endings to the word."""

# Both sides are filed under their consonants, coarsely, so that few words need a full comparison.
_COARSE = str.maketrans("bfPdTHgKjzmN", "ppptttkkssnn", "_aeiouYyvwh")
_REPEATED = re.compile(r"(.)\1+")


def _consonants(sounds: str) -> str:
    return _REPEATED.sub(r"\1", sounds.translate(_COARSE))


@cache
def _shape(sounds: str) -> re.Pattern[str]:
    """A vowel may come between consonants that meet in English, as in குளோ for "glo"."""
    # In a short word, an f that is written as p would match too much Tamil.
    table = _SOUNDS if len(_consonants(sounds)) > _FEWEST_CONSONANTS else _SOUNDS | {"f": "f"}
    parts = (f"(?:{table.get(part, _DIPHTHONG)})" for part in _SPELLING.findall(sounds))
    return re.compile("(?:_|[iu](?=l)|[eiu](?=r))?".join(parts))


class Loans:
    def __init__(self, english: Iterable[str]) -> None:
        self._by_consonants: dict[str, list[tuple[str, str]]] = defaultdict(list)
        words = [word for word in english if len(word) >= _SHORTEST]
        respelt = "\n".join(words)
        for spelling, sound in _RESPELT:
            respelt = re.sub(spelling, sound, respelt, flags=re.M)
        for word, sounds, consonants in zip(
            words, respelt.split("\n"), _consonants(respelt).split("\n"), strict=True
        ):
            if len(sounds.translate(_COARSE)) >= _FEWEST_CONSONANTS:
                self._by_consonants[consonants].append((word, sounds))

    def of(self, word: str) -> set[str]:
        if len(word) > _LONGEST or word.endswith(_FIRST_PERSON):
            return set()
        heard = _PLURAL.sub("", word).replace("ஃப", "फ").translate(_LETTERS).replace("_-", "")
        consonants = _consonants(heard)
        ending = _ENDINGS["Tamil" if word >= "\u0b80" else "Hindi"]
        return {
            english
            for count in range(1, len(consonants) + 1)
            for english, sounds in self._by_consonants.get(consonants[:count], ())
            if (same := _shape(sounds).match(heard)) and ending.fullmatch(heard, same.end())
        }
