"""Scores the reading of insurers' letters: python scripts/score_insurer_words.py [LETTERS]"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from policy.insurer_words import read_letter


def taken_as(text: str) -> str:
    reading = read_letter(text)
    if reading.decision is None:
        return "acknowledged" if reading.acknowledges else "person"
    return f"{reading.decision} {reading.paise // 100}" if reading.paise else reading.decision


def outcome(label: str, taken: str) -> str:
    if taken == label:
        return "right"
    named = {"person": "left to a person", "acknowledged": "wrongly shown to nobody"}
    return named.get(taken, "wrong, and put to a person")


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("insurer_letters.yaml")
    letters = yaml.safe_load(path.read_text(encoding="utf-8"))
    for name, count in Counter(outcome(a, taken_as(text)) for a, text in letters).most_common():
        print(f"{count} of {len(letters)}: {name}")
