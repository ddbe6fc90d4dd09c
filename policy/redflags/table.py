"""A first, small table."""

from policy.phrases import words
from policy.redflags.verdict import Context, Level, Verdict

_RULES = {
    "chest_pain": (
        ("chest", "nenju", "நெஞ்சு", "seene", "सीने"),
        ("pain", "vali", "வலி", "dard", "दर्द"),
    ),
    "breathing": (
        ("breath", "moochu", "மூச்சு", "saans", "सांस"),
        ("cant", "mudiya", "முடிய", "nahi", "नहीं"),
    ),
}


def screen(text: str, context: Context = Context()) -> Verdict:  # noqa: B008
    said = words(f"{context.previous} {text}")
    reasons = [
        reason
        for reason, concepts in _RULES.items()
        if all(any(word.startswith(stems) for word in said) for stems in concepts)
    ]
    if words(text) == ("help",):
        reasons.append("help")
    return Verdict(level=Level.EMERGENCY, reasons=tuple(reasons)) if reasons else Verdict()
