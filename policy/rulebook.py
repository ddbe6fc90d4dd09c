"""Reads a rules file, names the line of each fault, and puts the rules into plain words.

An operator's file may be stricter than the shipped one, and never looser. So no setting can
remove the gate, and none can silence an emergency.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import yaml
from pydantic import ValidationError

from ledger.receipts import sha256
from policy.conditions import CONDITIONS
from policy.effects import TYPES
from policy.limits import RULES_BYTES
from policy.rules import Rule, Rules, Ruling

Fault = tuple[int, str]

_VERBS = {Ruling.DENY: "Never", Ruling.REQUIRE_HUMAN: "Ask a person before", Ruling.ALLOW: "Allow"}


class BadRules(ValueError):
    def __init__(self, faults: list[Fault]) -> None:
        lines = (f"Line {line}: {words}" if line else words for line, words in sorted(faults))
        super().__init__("\n".join(["The rules were not loaded.", *lines]))


def shipped_source() -> bytes:
    return files("policy").joinpath("rules.yaml").read_bytes()


@cache
def shipped() -> Rules:
    source = shipped_source()
    return Rules((rule for rule, _ in _parse(source)), sha256(source))


def read(source: bytes) -> Rules:
    placed = _parse(source)
    if faults := [*_unreachable(placed), *_looser(placed)]:
        raise BadRules(faults)
    return Rules((rule for rule, _ in placed), sha256(source))


def in_words(rules: Rules) -> Iterator[str]:
    for rule in rules.rules:
        yield f"{_VERBS[rule.then]}: {', '.join(TYPES[type] for type in rule.effect)}  ({rule.id})"
        for first, joiner, names in (("when", "and", rule.when), ("unless", "or", rule.unless)):
            for place, name in enumerate(names):
                yield f"    {joiner if place else first} {CONDITIONS[name].clause}"
        yield ""
    yield '"Never" beats "ask", and "ask" beats "allow". Whatever no rule allows is refused.'


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _parse(source: bytes) -> list[tuple[Rule, int]]:
    if len(source) > RULES_BYTES:
        raise BadRules([(0, f"The file is over {RULES_BYTES >> 10} KB.")])
    try:
        root = yaml.compose(source, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise BadRules([(mark.line + 1 if mark else 0, f"not YAML: {error.problem}.")]) from None
    except (yaml.YAMLError, RecursionError):
        raise BadRules([(0, "The file is not a YAML list in UTF-8.")]) from None
    if not isinstance(root, yaml.SequenceNode):
        raise BadRules([(_line(root) if root else 1, "the file must be a list of rules.")])
    placed: list[tuple[Rule, int]] = []
    faults: list[Fault] = []
    for node in root.value:
        if rule := _rule(node, faults):
            if any(rule.id == earlier.id for earlier, _ in placed):
                faults.append((_line(node), f"duplicate id: another rule is called {rule.id}."))
            placed.append((rule, _line(node)))
    if faults:
        raise BadRules(faults)
    return placed


def _rule(node: yaml.Node, faults: list[Fault]) -> Rule | None:
    if not isinstance(node, yaml.MappingNode):
        faults.append((_line(node), "a rule has an id, an effect and a `then`."))
        return None
    fields: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if (name := key.value if isinstance(key, yaml.ScalarNode) else "") in fields:
            faults.append((_line(key), f"duplicate key {name}."))
        fields[name] = value
    try:
        rule = Rule.model_validate({name: _plain(value) for name, value in fields.items()})
    except ValidationError as invalid:
        for error in invalid.errors():
            name = str(error["loc"][0])
            faults.append((_line(fields.get(name, node)), f"{name}: {error['msg']}."))
        return None
    for item in _items(fields["effect"]):
        if item.value not in TYPES:
            faults.append((_line(item), f"unknown effect {item.value}. Use: {', '.join(TYPES)}."))
    for item in (*_items(fields.get("when")), *_items(fields.get("unless"))):
        if item.value not in CONDITIONS:
            faults.append((_line(item), f"unknown condition {item.value}."))
        elif strays := (set(rule.effect) & TYPES.keys()) - CONDITIONS[item.value].effects:
            faults.append((_line(item), f"{item.value} cannot be asked of {min(strays)}."))
    return rule


def _items(node: yaml.Node | None) -> list[yaml.Node]:
    return [] if node is None else node.value if isinstance(node, yaml.SequenceNode) else [node]


def _plain(node: yaml.Node) -> object:
    """One level deep and no more, so that aliases cannot multiply."""
    texts = [item.value if isinstance(item, yaml.ScalarNode) else None for item in _items(node)]
    return texts if isinstance(node, yaml.SequenceNode) else texts[0]


def _unreachable(placed: list[tuple[Rule, int]]) -> Iterator[Fault]:
    ordered = sorted(placed, key=lambda each: each[0].then.rank)
    for place, (rule, line) in enumerate(ordered):
        # An approval lets an effect past a REQUIRE_HUMAN, so that hides no ALLOW.
        ahead = [r for r, _ in ordered[:place] if r.then in (Ruling.DENY, rule.then)]
        hiders = [next((r.id for r in ahead if r.covers(rule, e)), None) for e in rule.effect]
        if both := set(rule.when) & set(rule.unless):
            yield line, f"{rule.id} is unreachable: {min(both)} is in both `when` and `unless`."
        elif all(hiders):
            yield line, f"{rule.id} is unreachable: {hiders[0]} always decides first."


def _looser(placed: list[tuple[Rule, int]]) -> Iterator[Fault]:
    ours, theirs = shipped().rules, [rule for rule, _ in placed]
    for guard in (rule for rule in ours if rule.then is not Ruling.ALLOW):
        as_firm = [rule for rule in theirs if rule.then.rank <= guard.then.rank]
        if not all(any(rule.covers(guard, type) for rule in as_firm) for type in guard.effect):
            line = next((line for rule, line in placed if rule.id == guard.id), 0)
            yield line, f"The shipped rule {guard.id} is missing, or has been loosened."
    for rule, line in placed:
        if rule.then is Ruling.ALLOW:
            allows = [each for each in ours if each.then is Ruling.ALLOW]
            if not all(any(each.covers(rule, type) for each in allows) for type in rule.effect):
                yield line, f"{rule.id} allows more than the shipped rules do."
        elif "message" in rule.effect and rule not in ours:
            if "is_urgent" not in rule.unless and "is_requested" not in rule.when:
                yield line, f"{rule.id} could silence an emergency. Add is_urgent to its `unless`."
    for allow in (rule for rule in ours if rule.then is Ruling.ALLOW and "message" in rule.effect):
        if not any(rule.then is Ruling.ALLOW and rule.covers(allow, "message") for rule in theirs):
            yield 0, f"The shipped rule {allow.id} is missing or narrower, and emergencies need it."
