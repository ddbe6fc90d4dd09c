"""The command that screens texts."""

import json
import sys

import click


@click.command()
def screen() -> None:
    """Rate JSON Lines of {"id", "text"} from standard input. Needs no cloud."""
    from policy import redflags
    from policy.clinical import is_clinical

    for line in sys.stdin:
        row = json.loads(line)
        verdict = redflags.screen(row["text"])
        rated = {"id": row["id"], **verdict.model_dump(), "clinical": is_clinical(row["text"])}
        click.echo(json.dumps(rated))
