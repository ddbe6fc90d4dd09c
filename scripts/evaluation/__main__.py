"""Hands `scripts/eval` to the module that its first argument names."""

import sys
from importlib import import_module

MODULES = {"--clinical": "clinical", "--live": "live", "--speech": "speech", "--fit": "fit"}
MODULES |= {"--orders": "orders"}

argv = sys.argv[1:]
name = MODULES[argv.pop(0)] if argv and argv[0] in MODULES else "redflags"
import_module(f"scripts.evaluation.{name}").main(argv)
