"""The paperwork of caring: a model or a command proposes, and the rules and people decide."""

from care.casework import commands, handover, opening, planning, steps
from care.engine.lane import Lane

LANE = Lane(commands.LANE, opening.LANE, planning.LANE, steps.LANE, handover.LANE)
