import pytest

from app.sandbox.stage import Stage
from policy import rulebook
from tests.conftest import NIGHT

SHIPPED = rulebook.shipped_source().decode()
END = SHIPPED.count("\n")


def line_of(words):
    return SHIPPED[: SHIPPED.index(words)].count("\n") + 1


@pytest.fixture
def check(kinward, tmp_path):
    def check(text):
        (tmp_path / "rules.yaml").write_text(text)
        result = kinward("policy", "check", tmp_path / "rules.yaml")
        return result.output if result.exit_code == 1 else None

    return check


def test_show_gives_every_rule_in_plain_words(kinward):
    shown = kinward("policy", "show").output
    assert all(rule.id in shown for rule in rulebook.shipped().rules)
    assert "when the handset has sent STOP" in shown and "_" not in shown


def test_the_shipped_rules_and_stricter_ones_pass(kinward, check):
    assert rulebook.shipped().digest in kinward("policy", "check").output
    own = kinward("policy", "show", "--yaml").output
    assert (
        check(own + "- {id: no-uploads, effect: upload, unless: is_approved, then: REQUIRE_HUMAN}")
        is None
    )


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[handset_stopped]", "[handset_stoped]", "unknown condition handset_stoped"),
        ("[has_clinical_text]", "[opens_record]", "opens_record cannot be asked of message"),
        ("effect: access\n", "effect: acess\n", "unknown effect acess"),
        ("  then: ALLOW", "  then: MAYBE", "then: Input should be"),
        ("  about: wording", "  abuot: wording", "abuot: Extra inputs"),
        ("  when: [handset_stopped]", "  effect: message", "duplicate key effect"),
        ("- id: emergencies-only", "- id: stop-means-stop", "duplicate id"),
        ("[gives_reason]", "[[gives_reason]]", "when: Input should be a valid string"),
        ("  unless: [has_address]", "\tunless: [has_address]", "not YAML"),
    ],
)
def test_a_fault_is_named_with_its_line(check, old, new, fault):
    assert f"Line {line_of(old)}: {fault}" in check(SHIPPED.replace(old, new, 1))


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("effect: email, when: is_approved, unless: is_approved, then: DENY", "is unreachable"),
        ("effect: message, when: [has_clinical_text, is_urgent], then: ALLOW", "is unreachable"),
        ("effect: message, then: ALLOW", "allows more than the shipped rules do"),
        ("effect: message, when: gives_reason, then: DENY", "could silence an emergency"),
    ],
)
def test_a_rule_that_is_dead_or_dangerous_is_named(check, rule, fault):
    assert f"Line {END + 1}: mine {fault}" in check(SHIPPED + f"- {{id: mine, {rule}}}")


@pytest.mark.parametrize("text", ["", "[]", "rules: []", "[" * 5000, "- " + "x" * 200_000, "\x00"])
def test_what_is_no_rules_file_is_refused(check, text):
    assert "were not loaded" in check(text)


def test_no_file_can_remove_the_gate_from_a_service(tmp_path):
    (path := tmp_path / "rules.yaml").write_text(
        SHIPPED.replace("when: [handset_stopped]", "when: [handset_stopped, is_urgent]")
    )
    with pytest.raises(rulebook.BadRules, match="stop-means-stop is missing, or has been loosened"):
        Stage(NIGHT, rules=path)
