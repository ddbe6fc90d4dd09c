"""Finds the readings in what she writes: "sugar 140", "BP 130/80", "weight 62 kg"."""

import re
from typing import Literal, NamedTuple

from policy.redflags.lexicon import lexicon
from policy.redflags.numerals import reading_at
from policy.redflags.passage import Passage, cut

Measure = Literal["sugar", "bp", "weight"]

REACH = 6
"""How many words may stand between a measure's name and its number."""
MG_PER_MMOL = 18

_WEIGHT = re.compile(r"weight|weighs?|weighed|wt|edai|yedai|va[jz]an|எடை|வெயிட்\S*|वजन|वेट")
_NOT_HERS_TODAY = re.compile(
    r"buy|bought|lost|gained|below|above|under|target|should|if|last|ago|yesterday|kal|nethu|कल"
    r"|நேற்று|(sister|brother|friend|neighbou?r|son|daughter)s|pichh?l[aei]|पिछल\S+|pona|போன"
    r"|bet[aei]|बेट[ाेी]|bahu|pot[aei]|magan\w*|magal\w*|மகன\S*|மகள\S*|baby|grand\w+"
    r"|costs?|price|shop|get|suitcase|luggage|bag|parcel|cylinder|rupay\w*|रुपय\S*|ரூபா\S*"
)
_MAY_COME_BETWEEN = re.compile(
    r"is|was|it|its|came|shows?|showed|reads?|reading|level|levels|value|count|of|at|the|in|my|now"
    r"|today|todays|this|morning|evening|night|fasting|random|pp|before|after|food|breakfast|lunch"
    r"|dinner|meals?|walk\w*|checked|test|result|only|just|about|around|high|low|normal|am|pm|\d+"
    r"|aaj|abhi|subah|shaam|raat|khaa?li|pet|khane|ke|baad|pehle|hai|aa\w+|ka|baje|inn?[ai]+k+u"
    r"|kaa?lai\w*|ip+o|alavu|saa?p\w+|piragu|आज|अभी|सुबह|शाम|रात|खाली|पेट|खाने|के|बाद|पहले|है|का"
    r"|लेवल|बजे|அளவு|லெவல்|இன்\S+|காலை\S*|இப்ப\S*|சாப்\S+|பிறகு|முன்|வெறும்|வயி\S+|மணிக்கு"
)
"""Any other word between a name and a number, as in "sugar free biscuits 120", parts them."""
_SOMETHING_ELSE = re.compile(
    r"tablets?|tabs?|pills?|rs|rupees|roo?[bp]a\w*|₹|units?|strips?|spoons?|cups?|grams?|gms?|g"
    r"|lbs?|pounds?|days|minutes"
)
"""Just after the number."""
_SOMEONES = re.compile(r"(?i)\b(?!today|morning|evening|night|it\b)[a-z]+['\u2019]s ")
_O_CLOCK = re.compile(r"am|pm|oclock|baje|बजे|manikku|மணிக்கு")
_KILOS = re.compile(r"kgs?|kilos?|கிலோ|किलो")


class Found(NamedTuple):
    measure: Measure
    value: float
    second: float | None = None


def readings_in(text: str) -> list[Found]:
    """One of each measure, and only if it is plausible and is not said of someone else."""
    if not any(map(str.isdigit, text)):
        return []
    passage = cut(_SOMEONES.sub("friend ", text))
    mentions = lexicon().mentions(passage.words, passage.clauses)
    others = ("other_person", "parent", "kin")
    passed = {passage.sentences[each.start] for each in mentions if each.concept in others}
    names: dict[int, Measure] = {
        each.end - 1: "bp" if each.concept == "bp" else "sugar"
        for each in mentions
        if each.concept in ("bp", "sugar")
    }
    names |= {at: "weight" for at, word in enumerate(passage.words) if _WEIGHT.fullmatch(word)}
    if len(passage.words) == 1:
        names[-1] = "bp"  # "130/80" can be nothing else
    found: dict[Measure, Found] = {}
    for at, measure in sorted(names.items()):
        if passage.sentences[at] not in passed and (reading := _after(passage, at, measure, names)):
            found.setdefault(measure, reading)
    return list(found.values())


def _after(
    passage: Passage, name: int, measure: Measure, names: dict[int, Measure]
) -> Found | None:
    words, clauses = [*passage.words, ""], passage.clauses
    clause = (word for word, its in zip(words, clauses, strict=False) if its == clauses[name])
    if any(map(_NOT_HERS_TODAY.fullmatch, clause)):
        return None
    for at in range(name + 1, min(name + REACH + 2, len(clauses))):
        moved_on = passage.sentences[at] != passage.sentences[name]
        if moved_on or names.get(at, measure) != measure:
            break
        numbers, end = reading_at(passage.words, at)
        if numbers and not _O_CLOCK.fullmatch(words[end]):
            unit = words[end]
            return None if _SOMETHING_ELSE.fullmatch(unit) else _plausible(measure, numbers, unit)
        if not (
            at in names or _MAY_COME_BETWEEN.fullmatch(words[at]) or _O_CLOCK.fullmatch(words[at])
        ):
            break
    return None


def _plausible(measure: Measure, numbers: list[float], following: str) -> Found | None:
    if measure == "bp" and len(numbers) == 1 and following.isascii() and following.isdigit():
        numbers = [*numbers, float(following)]
    match measure, numbers:
        case "bp", [upper, lower] if 60 <= upper <= 300 and 30 <= lower < min(upper, 200):
            return Found(measure, upper, lower)
        case "sugar", [value] if following == "mmol" and 1 <= value <= 40:
            return Found(measure, round(value * MG_PER_MMOL))
        case "sugar", [value] if 35 <= value <= 900 and not _KILOS.fullmatch(following):
            return Found(measure, value)
        case "weight", [value] if 25 <= value <= 200:
            return Found(measure, value)
    return None
