"""Buttons chosen by their words: once, or whenever they are offered."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial

from app.sandbox.network import Network, Traffic
from app.sandbox.phones import NothingThere, Phones

TAKES = timedelta(minutes=10)
"""How long a person takes to notice a question that they always answer."""


class Habits:
    def __init__(self, network: Network, phones: Phones) -> None:
        self._network = network
        self._phones = phones
        self._labels: dict[str, tuple[str, ...]] = {}
        self._noticed = 0

    def tap(self, number: str, label: str) -> None:
        """On the latest message that has such a button."""
        for each in reversed(self._network.seen):
            if each.number == number and (option := _option(each, [label])):
                self._phones.choose(each, option)
                return
        raise NothingThere(f'{number} has not been offered "{label}".')

    def form(self, number: str, labels: tuple[str, ...]) -> None:
        """In place of any that this phone had."""
        self._labels[number] = labels

    def notice(self) -> None:
        fresh = self._network.seen[self._noticed :]
        self._noticed += len(fresh)
        for each in fresh:
            if option := _option(each, self._labels.get(each.number, ())):
                self._network.later(TAKES, partial(self._phones.choose, each, option))


def _option(message: Traffic, labels: Iterable[str]) -> int | None:
    wanted = {label.casefold() for label in labels}
    offered = enumerate((label.casefold() for label, _ in message.buttons), start=1)
    return next((place for place, label in offered if label in wanted), None)
