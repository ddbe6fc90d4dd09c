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


def met(signs: set[str]) -> list[Rule]:
    return [
        rule
        for rule in rules()
        for first, *rest in rule.when
        if not first.isdisjoint(signs)
        and not any(map(signs.isdisjoint, rest))
        and rule.unless.isdisjoint(signs)
    ]
