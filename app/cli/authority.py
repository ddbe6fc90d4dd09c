"""Commands that show, check and attack the rules."""

from pathlib import Path

import click

_RULES = click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)


@click.group()
def policy() -> None:
    """What Kinward may do. Without FILE, these use KINWARD_RULES or else the shipped rules."""


@policy.command()
@_RULES
@click.option("--yaml", "as_yaml", is_flag=True, help="Print the shipped file, to start your own.")
def show(file: Path | None, as_yaml: bool) -> None:
    """Print the authority in plain words."""
    from app.home import open_rules
    from app.settings import Settings
    from policy import rulebook

    if as_yaml:
        click.echo(rulebook.shipped_source(), nl=False)
    else:
        click.echo("\n".join(rulebook.in_words(open_rules(file or Settings().rules))))


@policy.command()
@_RULES
def check(file: Path | None) -> None:
    """Check a rules file. Exits 1 and names the line of each fault."""
    from app.home import open_rules
    from app.settings import Settings

    rules = open_rules(file or Settings().rules)
    click.echo(f"The {len(rules.rules)} rules are in order. Their hash is {rules.digest}.")
