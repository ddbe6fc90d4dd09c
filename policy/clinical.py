"""Whether free text says something clinical: a diagnosis, a result, a medicine or a dose."""

import re

_CLINICAL = re.compile(r"\d\s*(mg|ml|mcg)\b|\b(diabet|cancer|warfarin|insulin|hba1c|biopsy)", re.I)


def is_clinical(text: str) -> bool:
    return bool(_CLINICAL.search(text))
