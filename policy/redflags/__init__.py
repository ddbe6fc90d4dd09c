"""The red-flag table: how urgent a message is, judged with no model and no network."""

from policy.redflags.table import screen
from policy.redflags.verdict import Context, Level, Verdict

__all__ = ["Context", "Level", "Verdict", "screen"]
