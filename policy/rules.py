"""Rules as data, and the decision that they give."""

from enum import StrEnum
from importlib.resources import files
from typing import Literal, NamedTuple, Self

import yaml
from pydantic import TypeAdapter, field_validator

from ledger.receipts import sha256
from ledger.records import Value
from policy.conditions import CONDITIONS
from policy.situation import Situation


class Ruling(StrEnum):
    """From the strongest to the weakest."""

    DENY = "DENY"
    REQUIRE_HUMAN = "REQUIRE_HUMAN"
    ALLOW = "ALLOW"


class Decision(NamedTuple):
    ruling: Ruling
    rule: str
    about_wording: bool = False


class Rule(Value):
    id: str
    effect: Literal["message"]
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    then: Ruling
    about: Literal["wording"] | None = None

    @field_validator("when", "unless")
    @classmethod
    def _known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := set(names) - CONDITIONS.keys():
            raise ValueError(f"there is no condition called {unknown.pop()}")
        return names

    def applies(self, situation: Situation) -> bool:
        return (
            self.effect == situation.effect.type
            and all(CONDITIONS[name](situation) for name in self.when)
            and not any(CONDITIONS[name](situation) for name in self.unless)
        )


class Rules:
    def __init__(self, source: bytes) -> None:
        rules = TypeAdapter(list[Rule]).validate_python(yaml.safe_load(source))
        self.rules = sorted(rules, key=lambda rule: list(Ruling).index(rule.then))
        self.digest = sha256(source)[:16]

    @classmethod
    def shipped(cls) -> Self:
        return cls(files("policy").joinpath("rules.yaml").read_bytes())

    def decide(self, situation: Situation) -> Decision:
        for rule in self.rules:
            try:
                if rule.applies(situation):
                    return Decision(rule.then, rule.id, rule.about == "wording")
            except Exception:  # a rule that cannot be judged must not let anything through
                return Decision(Ruling.DENY, rule.id, rule.about == "wording")
        return Decision(Ruling.DENY, "no-rule-allows-it")
