"""The rules in `rules.yaml`: which signs, together in one message, give which level."""

from functools import cache
from typing import NamedTuple

from policy.redflags.files import load
from policy.redflags.verdict import Level

VAGUE = "unwell"
"""The reason that names nothing in particular."""

Condition = tuple[frozenset[str], ...]
"""Holds when the message shows one sign from each set."""


class Rule(NamedTuple):
    reason: str
    level: Level
    when: tuple[Condition, ...]
    unless: frozenset[str]
    source: str


@cache
def rules() -> list[Rule]:
    """The gravest first, as the file has them."""
    return [
        Rule(
            rule["reason"],
            Level(rule["level"]),
            tuple(
                tuple(frozenset(names.strip().split("|")) for names in condition.split("&"))
                for condition in rule["when"]
            ),
            frozenset(rule.get("unless", ())),
            rule["source"],
        )
        for rule in load("rules")["rules"]
    ]


@cache
def understood() -> frozenset[str]:
    return frozenset(load("rules")["understood"])


@cache
def _conditions() -> tuple[list[tuple[Rule, Condition]], dict[str, list[int]]]:
    """Every condition in order, and the places of those that each sign can begin."""
    conditions = [(rule, condition) for rule in rules() for condition in rule.when]
    begun: dict[str, list[int]] = {}
    for place, (_, condition) in enumerate(conditions):
        for sign in condition[0]:
            begun.setdefault(sign, []).append(place)
    return conditions, begun


def met(signs: set[str]) -> list[Rule]:
    conditions, begun = _conditions()
    places = sorted({place for sign in signs for place in begun.get(sign, ())})
    return [
        rule
        for rule, condition in map(conditions.__getitem__, places)
        if not any(map(signs.isdisjoint, condition)) and rule.unless.isdisjoint(signs)
    ]
