"""Slots for money. The value is a whole number of paise."""

from policy.money import rupees
from policy.slots.reader import SlotType

TYPES = {"rupees": SlotType(lambda paise, reader: rupees(int(paise)), "(an amount)")}
