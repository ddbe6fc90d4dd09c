"""What a layout prints with. Each call gives the text to print, and notes what is true."""

import random
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import yaml

from policy.money import rupees

STOCK = yaml.safe_load((Path(__file__).parent / "stock.yaml").read_text())
_DATES = ("%d/%m/%Y", "%d-%m-%Y", "%d-%b-%Y", "%d %b %Y", "%d.%m.%y")


@dataclass
class Truth:
    kind: str
    dice: random.Random
    spoilt: bool = False
    """Whether the printed total is not what the lines come to."""
    whole: bool = False
    """Whether amounts are whole rupees, printed with no paise."""
    lines: list[tuple[str, int]] = field(default_factory=list)
    total: int | None = None
    settled: int = 0
    facts: set[tuple] = field(default_factory=set)

    def __post_init__(self):
        pick = self.dice.choice
        self.patient, self.doctor = pick(STOCK["patients"]), pick(STOCK["doctors"])
        self.place, self._dates = pick(STOCK["places"]), pick(_DATES)
        self._start = date(2027, 1, 1) + timedelta(self.dice.randrange(300))
        self._grouped = self.dice.random() < 0.7

    def day(self, after=0):
        return f"{self._start + timedelta(after):{self._dates}}"

    def money(self, paise):
        text = rupees(paise).replace("₹", "")
        text = text if self._grouped else text.replace(",", "")
        return text if self.whole or "." in text else f"{text}.00"

    def fact(self, name, value, printed=None):
        self.facts.add((name, value))
        return value if printed is None else printed

    def name(self):
        return self.fact("patient", self.patient)

    def number(self, prefix=""):
        return self.fact("number", f"{prefix}{self.dice.randrange(1000, 99999)}")

    def dated(self, name, after=0):
        return self.fact(name, self._start + timedelta(after), self.day(after))

    def items(self, most, *sections):
        stock = [
            (s, *each) for s in sections or STOCK["charges"] for each in STOCK["charges"][s].items()
        ]
        count = min(len(stock), self.dice.randint((most + 1) // 2, most))
        chosen = sorted(self.dice.sample(range(len(stock)), count))
        return [self._item(*stock[index]) for index in chosen]

    def _item(self, section, label, usual):
        rate = round(usual * self.dice.uniform(0.8, 1.2) * 100)
        rate = rate if section == "Pharmacy" and not self.whole else max(100, round(rate, -3))
        count = self.dice.choice(
            (10, 15, 30) if usual < 30 else (1, 1, 2, 4) if usual < 10_000 else (1,)
        )
        return SimpleNamespace(
            section=section,
            label=label,
            qty=count,
            rate=self.money(rate),
            paise=rate * count,
            date=self.day(self.dice.randrange(4)),
            code=f"{section[:2].upper()}{self.dice.randrange(100, 9999)}",
            batch=f"{self.dice.choice('ABKT')}{self.dice.randrange(10000, 99999)}",
            exp=f"{self.dice.randint(1, 12):02}/29",
        )

    def share(self, paise, percent):
        return round(round(paise * percent / 100), -2 if self.whole else 0)

    def line(self, label, paise):
        self.lines.append((label, paise))
        return self.money(abs(paise))

    def charge(self, item):
        return self.line(item.label, item.paise)

    @property
    def so_far(self):
        return sum(paise for _, paise in self.lines)

    def subtotal(self, items=None):
        return self.money(self.so_far if items is None else sum(item.paise for item in items))

    def adjust(self, label, percent, of=None):
        return self.line(label, self.share(self.so_far if of is None else of, percent))

    def round_off(self, label, signed=True):
        paise = round(self.so_far, -2) - self.so_far
        return "-" * (signed and paise < 0) + self.line(label, paise) if paise else "0.00"

    def net(self):
        if self.total is None:
            self.total = self.so_far + self.spoilt * self.dice.choice((-9000, 50_000, 180_000))
        return self.money(self.total)

    def pay(self, percent, name="paid"):
        self.net()
        paise = self.total if percent == 100 else round(self.share(self.total, percent), -2)
        self.settled += paise
        before = next((fact for fact in self.facts if fact[0] == name), (name, 0))
        self.facts.discard(before)
        return self.fact(name, before[1] + paise, self.money(paise))

    def balance(self):
        return self.fact(
            "balance", self.total - self.settled, self.money(abs(self.total - self.settled))
        )

    def medicines(self, count):
        chosen = self.dice.sample(STOCK["medicines"], count)
        self.facts |= {("medicine", f"{name} {strength}") for _, name, strength in chosen}
        return [SimpleNamespace(form=f, name=n, strength=s) for f, n, s in chosen]

    def results(self, count):
        results = []
        for name, unit, low, high in self.dice.sample(STOCK["tests"], count):
            value = type(low)(round(self.dice.uniform(0.8 * low, 1.2 * high), 1))
            flag = "L" if value < low else "H" if value > high else ""
            self.facts.add(("result", f"{name} {value:g} {unit} {low:g} {high:g}"))
            results.append(
                SimpleNamespace(name=name, value=value, unit=unit, low=low, high=high, flag=flag)
            )
        return results
