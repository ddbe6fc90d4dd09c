"""The ordinary days: messages that hold no danger."""

from care.routine.messages import LANE

__all__ = ["LANE"]
