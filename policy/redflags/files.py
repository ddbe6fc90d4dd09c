"""Reads the table's YAML files. Every value is text, so that `no` stays a word."""

from importlib.resources import files
from typing import Any

import yaml


def load(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
