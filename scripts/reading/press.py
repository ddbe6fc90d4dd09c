"""Prints layouts with Chromium, each copy with its own contents, face, size and spacing."""

import random
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import jinja2
from playwright.sync_api import sync_playwright

from scripts.reading.truth import Truth

LAYOUTS = Path(__file__).parent / "layouts"
_FACES = (
    "Liberation Sans",
    "Liberation Serif",
    "Liberation Sans Narrow",
    "DejaVu Sans Condensed",
    "DejaVu Serif Condensed",
    "Noto Sans",
    "Noto Serif",
)
_STYLE = """<style>
@page {{ size: A4; margin: 12mm }}
body {{ font: {size}px/{leading} '{face}' }} h1, h2, h3, p {{ margin: .4em 0 }}
h1 {{ font-size: 1.6em }} h2 {{ font-size: 1.2em }} h3 {{ font-size: 1em }}
table {{ width: 100%; border-collapse: collapse; margin: .5em 0 }}
td, th {{ padding: {padding}px 5px; vertical-align: {align} }}
.grid td, .grid th {{ border: 1px solid #444 }}
.ruled td, .ruled th {{ border-bottom: 1px solid #999 }}
.r, .n td:last-child, .n th:last-child {{ text-align: right }} .c {{ text-align: center }}
.l th {{ text-align: left }} .half {{ width: 50%; margin-left: auto }}
.next {{ break-before: page }}
.row {{ display: flex; justify-content: space-between; gap: 1em }}
pre {{ font: 12px/1.3 '{mono}'; margin: 0 }}
</style>"""


class Copy(NamedTuple):
    name: str
    html: str
    truth: Truth


def copies(set: str, count: int) -> Iterator[Copy]:
    """A layout starts with a line such as `=== name kind`. One bill in eight does not add up."""
    text = "".join(path.read_text() for path in sorted(LAYOUTS.glob(f"{set}-*.html")))
    for name, kind, whole, body in re.findall(
        r"^=== (\S+) (\w+)( whole)?\n(.*?)(?=^=== |\Z)", text, re.M | re.S
    ):
        template = jinja2.Template(body, undefined=jinja2.StrictUndefined)
        for number in range(count):
            dice = random.Random(f"{name} {number}")
            truth = Truth(kind, dice, kind == "bill" and dice.random() < 1 / 8, bool(whole))
            style = _STYLE.format(
                size=dice.choice((12, 13, 14, 15)),
                leading=dice.choice((1.15, 1.3, 1.45)),
                face=dice.choice(_FACES),
                padding=dice.choice((1, 3, 5)),
                align=dice.choice(("top", "top", "middle", "bottom")),
                mono=dice.choice(("Liberation Mono", "DejaVu Sans Mono", "Noto Sans Mono")),
            )
            yield Copy(f"{name}-{number}", style + template.render(t=truth), truth)


@contextmanager
def press():
    """Gives a function from HTML to a PDF."""
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page()

        def printed(html: str) -> bytes:
            page.set_content(html)
            return page.pdf(prefer_css_page_size=True, print_background=True)

        yield printed
