"""Runs the money state machine over many seeds, on SQLite: `python -m scripts.money_machine 40`."""

import sys
from collections import Counter

from app import logs
from tests.care.money.test_money_machine import explore

STEPS = 60

if __name__ == "__main__":
    logs.configure()
    seen: Counter[str] = Counter()
    for seed in range(int(sys.argv[1])):
        seen += explore(seed, STEPS)
        print(f"After seed {seed}: {dict(seen.most_common())}", flush=True)
