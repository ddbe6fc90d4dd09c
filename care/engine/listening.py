"""Chooses the readers for a message, and runs them."""

from care.engine.events import MessageReceived
from care.engine.readings import Plan
from policy.readings import Reading


class Listener:
    def plan(self, message: MessageReceived) -> Plan | None:
        return None

    def read(self, chain: str, message: MessageReceived) -> Reading:
        return Reading()
