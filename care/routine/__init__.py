"""The ordinary days: messages that hold no danger."""

from care.routine.messages import LANE, NOTICE

__all__ = ["LANE", "NOTICE"]
