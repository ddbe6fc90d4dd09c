"""Turns a bill's rows into entries: each amount, with its label and the part that it plays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from agents.papers.bill_words import FIELD, HEADINGS, PAYMENTS, SECTION, Role, role_of
from agents.papers.columns import Column, under
from agents.papers.figures import CURRENCY, DATE, date_in, is_money, paise
from agents.papers.layout import Cell, Row, joined

_NOISE = re.compile(r"[.·…_=*~-]{3,}|(?:\. ){2,}\.?|[|…]")
_DRESS = re.compile(rf"(?:[-+(:=)]|{CURRENCY})+", re.IGNORECASE)
_TIMES = re.compile(
    rf"(?<![\w.,])(\d+(?:\.\d+)?) ?(?:[a-z]{{2,8}} ?)?[x×@*] ?(?:{CURRENCY} ?)?"
    r"(\d[\d,]*(?:\.\d\d)?)"
    r"(?![\w.])(?! ?(?:cm|mm|ml|in))(?:/-)?(?: ?=)?",
    re.IGNORECASE,
)
_STOCK = re.compile(r"\b(?:batch|b\.? ?no|exp(?:iry)?|hsn|sac|mf[gr]|qty|mrp)\b.*|^b:.*", re.I)
_SERIAL = re.compile(r"\d{1,3}[.)] ?(?=\D)|[a-z][.)] (?=\w{3})|[-•*] ")
_UNFINISHED = re.compile(r"(?:[-,&/+(]|\b(?:and|with|for|of|to|in|by|per)|\([^)]*)$", re.I)


class Figure(NamedTuple):
    paise: int
    cell: Cell


@dataclass(frozen=True)
class Entry:
    label: str
    role: Role
    figures: tuple[Figure, ...]
    row: Row
    columns: Sequence[Column] = ()
    section: str | None = None
    times: tuple[float, int] | None = None
    """A quantity and a rate that are written out, as in "30 x 0.85"."""
    dated: date | None = None


@dataclass
class _Table:
    """What is known of the table at the row being read."""

    columns: Sequence[Column] = ()
    entries: list[Entry] = field(default_factory=list)
    loose: list[tuple[Row, str]] = field(default_factory=list)
    """Rows with words and no amount, since the last entry."""
    section: str | None = None
    dated: date | None = None


def entries_of(rows: Sequence[Row]) -> list[Entry]:
    rows = list(_paired([tidy for row in rows if (tidy := _tidied(row)).cells]))
    headings = {i: columns for i, row in enumerate(rows) if (columns := _headings(row))}
    starts = {rows[index].page: index for index in reversed(headings)}
    table = _Table()
    for index, row in enumerate(rows):
        above = index < starts.get(row.page, -1) and (
            not table.entries or index - _first_of(rows, row.page) < 10
        )
        if index in headings:
            table.columns = headings[index]
            table.loose = [each for each in table.loose[-1:] if _is_section(each[1])]
        else:
            _read(table, row, above)
    return _without_fields(table.entries)


def _first_of(rows: Sequence[Row], page: int) -> int:
    return next(index for index, row in enumerate(rows) if row.page == page)


def _tidied(row: Row) -> Row:
    """Without its leaders and rules, which part a cell as a gap does."""
    cells = []
    for cell in row.cells:
        marks = [0, *(end for noise in _NOISE.finditer(cell.text) for end in noise.span())]
        for start, end in zip(marks[::2], [*marks[1::2], len(cell.text)], strict=True):
            if re.search(r"[^\s.:]", cell.text[start:end]):
                cells.append(cell.part(start, end))
    return Row(tuple(cells), row.page)


def _headings(row: Row) -> list[Column]:
    columns = HEADINGS.of(row)
    names = {column.name for column in columns}
    if not names & {"amount", "rate", "gross"} or ":" in row.text:
        return []
    if "label" in names or "quantity" in names:
        return columns
    # "Charges" heads the labels when it comes before the amounts.
    first = next((c for c in columns[:-1] if c.name in ("amount", "unknown", "code")), None)
    return [Column("label", c.heading) if c is first else c for c in columns] if first else []


def _paired(rows: Sequence[Row]) -> Iterator[Row]:
    """Totals that are printed across the page, with their amounts below, become a row each."""
    used = None
    for row, after in zip(rows, [*rows[1:], None], strict=False):
        if row is used:
            continue
        labels = [cell for cell in row.cells if role_of(cell.text) is not Role.CHARGE]
        amounts = [c for c in after.cells if paise(c.text) is not None] if after else []
        across = len(labels) > max(1, len(row.cells) / 2) and not re.search(
            r"\d\d\b(?!%)", row.text
        )
        lone = len(labels) == len(row.cells) == 1 and not re.search(r"\d", row.text)
        if after and (across or lone) and len(amounts) == len(after.cells) == len(row.cells):
            used = after
            for label, amount in zip(row.cells, amounts, strict=True):
                if label in labels:
                    yield Row((label, amount), row.page)
        else:
            yield row


def _pieces(row: Row, columns: Sequence[Column]) -> list[Cell | Figure]:
    """The row's words and figures in order. Close columns come from the camera as one cell."""
    pieces: list[Cell | Figure] = []
    for cell in row.cells:
        if (amount := paise(cell.text)) is not None:
            last = pieces[-1] if pieces else None
            if isinstance(last, Cell) and _DRESS.fullmatch(last.text) and last.text != "-":
                pieces.pop()
                cell = replace(cell, text=f"{last.text} {cell.text}")
            pieces.append(Figure(paise(cell.text) or amount, cell))
        else:
            pieces += _split(cell, columns)
    return pieces


def _split(cell: Cell, columns: Sequence[Column]) -> list[Cell | Figure]:
    pieces: list[Cell | Figure] = []
    done = 0
    sums = [each.span() for each in _TIMES.finditer(cell.text)]
    figure = (
        rf"(?:\(-\) ?|(?<!\S)[-(])?(?:{CURRENCY} ?-?|(?<![^\s:=(-]))\d[\d,.]*(?:/-|\)| ?cr\b"
        r"|-)?(?!\S)"
    )
    for found in re.finditer(figure, cell.text, re.IGNORECASE):
        part, before = cell.part(*found.span()), cell.text[: found.start()]
        rest = cell.text[found.end() :].strip()
        inside = before.count("(") > before.count(")") or before.endswith(("@ ", "x ", "× "))
        inside = inside or any(start <= found.start() < end for start, end in sums)
        ends = not re.search(r"[a-z%]", rest, re.IGNORECASE)
        column = under(part, columns).name if columns else None
        counted = ends and column in ("quantity", "rate", "amount", "gross")
        counted = counted and part.overlap(under(part, columns).heading) > 0
        summary = role_of(before[done:]) is not Role.CHARGE and not rest.startswith("%")
        stated = (ends or summary) and is_money(part.text)
        labelled = not rest and (summary or before.endswith((": ", ":", " - ", "= ")))
        amount = paise(part.text)
        if amount is not None and not inside and (counted or stated or labelled):
            if before[done:].strip():
                pieces.append(cell.part(done, found.start()))
            pieces.append(Figure(amount, part))
            done = found.end()
    return [*pieces, cell.part(done, len(cell.text))] if cell.text[done:].strip() else pieces


def _read(table: _Table, row: Row, above: bool) -> None:
    pieces = _pieces(row, () if above else table.columns)
    figures = tuple(piece for piece in pieces if isinstance(piece, Figure))
    words = [piece for piece in pieces if isinstance(piece, Cell)]
    if sums := _summaries(pieces, row, table):
        _settle(table, None)
        table.entries += sums
        table.section = table.section if PAYMENTS.match(table.section or "") else None
        return
    if above:
        table.loose = [(row, row.text)]
        return
    label = _label(words, table.columns)
    if words and figures and figures[0].cell.left < words[0].left:
        figures = figures if is_money(figures[0].cell.text) else _after_serial(figures, table)
    if not _priced(figures, table.columns):
        if not label and (day := date_in(row.text)):
            table.dated = day
        elif label:
            table.loose.append((row, label))
        return
    times = _TIMES.search(joined(words))
    entry = Entry(
        label,
        Role.CHARGE,
        figures,
        row,
        table.columns,
        times=(float(times[1]), paise(times[2]) or 0) if times else None,
        dated=date_in(joined(words)) or table.dated,
    )
    entry = _settle(table, entry) or entry
    role = Role.PAID if PAYMENTS.match(table.section or "") else role_of(entry.label)
    role = role if role is Role.PAID or entry.label != label else Role.CHARGE
    table.entries.append(replace(entry, role=role, section=table.section))


def _after_serial(figures: tuple[Figure, ...], table: _Table) -> tuple[Figure, ...]:
    named = under(figures[0].cell, table.columns).name if table.columns else None
    return figures if named in ("quantity", "amount") else figures[1:]


def _priced(figures: Sequence[Figure], columns: Sequence[Column]) -> bool:
    if not columns:
        return any(is_money(f.cell.text) or f.cell.right > 0.7 for f in figures)
    priced = ("amount", "rate", "gross", "share")
    return any(is_money(f.cell.text) or under(f.cell, columns).name in priced for f in figures)


def _summaries(pieces: Sequence[Cell | Figure], row: Row, table: _Table) -> list[Entry]:
    """Totals, taxes and payments. Two can share a row, or one can have a remark beside it."""
    entries, label = [], ""
    for are_figures, run in groupby(pieces, lambda piece: isinstance(piece, Figure)):
        group = list(run)
        if not are_figures:
            texts = [cell.text for cell in group if isinstance(cell, Cell)]
            tails = (" ".join(texts[start:]) for start in reversed(range(len(texts))))
            label = next((t for t in tails if role_of(t) is not Role.CHARGE), "")
            label = "" if FIELD.search(label) else label
        elif label:
            figures = tuple(piece for piece in group if isinstance(piece, Figure))
            label = _SERIAL.sub("", label, count=1) if _SERIAL.match(label) else label
            entries.append(Entry(label.strip(" :=-"), role_of(label), figures, row, table.columns))
    # An item may bear such a word: "Total knee replacement", "Disc prolapse", "Advance MRI".
    counted = any(
        isinstance(piece, Figure)
        and table.columns
        and under(piece.cell, table.columns).name == name
        for piece in pieces
        for name in ("rate",)
    )
    figures_after = sum(isinstance(piece, Figure) for piece in pieces) > 2
    sold = counted and figures_after and len(entries) == 1 and len(entries[0].label.split()) > 2
    return [] if sold and entries[0].role not in (Role.DISCOUNT, Role.TAX) else entries


def _label(cells: Sequence[Cell], columns: Sequence[Column]) -> str:
    own = [column for column in columns if column.name == "label"]
    words = []
    for cell in cells:
        mine = not own or any(cell.overlap(column.heading) > 0 for column in own)
        nearest = under(cell, columns) if columns else None
        if mine or not nearest or cell.overlap(nearest.heading) < 0 or _is_wordy(cell, nearest):
            parts = cell.words()
            while own and parts and _strayed(parts[0], columns):
                parts.pop(0)
            while own and parts and _strayed(parts[-1], columns):
                parts.pop()
            if not (len(cells) > 1 and re.fullmatch(r"[A-Z]{0,4}[-/\d.%]{3,}", cell.text)):
                words.append(joined(parts))
    label = " ".join(words)
    label = label[found.end() :] if (found := _SERIAL.match(label)) else label
    label = label[found.end() :] if (found := DATE.match(label)) else label
    label = re.sub(rf"\( ?\)|{CURRENCY}$", "", _TIMES.sub("", _STOCK.sub("", label)), flags=re.I)
    label = " ".join(label.split()).strip(" :=").removeprefix("- ")
    return label if re.search(r"[^\W\d]{2}|[^\W\d]\d", label) else ""


def _is_wordy(cell: Cell, column: Column) -> bool:
    """A heading in the margin, or a label that starts well left of its own centred heading."""
    return column.name in ("serial", "date") and bool(re.search(r"[A-Za-z]{4}", cell.text))


def _strayed(word: Cell, columns: Sequence[Column]) -> bool:
    column = under(word, columns)
    other = column.name != "label" and word.overlap(column.heading) > 0
    return other and bool(re.search(r"\d", word.text)) and not word.text.endswith(")")


def _is_section(label: str) -> bool:
    return bool(SECTION.fullmatch(label) or PAYMENTS.match(label))


def _settle(table: _Table, entry: Entry | None) -> Entry | None:
    """Each loose row ends the label above it, starts the label below it, or heads a section."""
    loose, table.loose = table.loose, []
    while loose and table.entries and _continues(table.entries[-1], *loose[0], entry, len(loose)):
        last, (row, label) = table.entries[-1], loose.pop(0)
        table.entries[-1] = replace(last, label=f"{last.label} {label}".strip(), row=row)
    for _ in range(2):
        if loose and entry and _begins(entry, *loose[-1]):
            row, label = loose.pop()
            dated = date_in(row.text) or entry.dated
            entry = replace(entry, label=f"{label} {entry.label}".strip(), dated=dated)
    if loose and len(loose[-1][1]) < 45 and ":" not in loose[-1][1].rstrip(":"):
        if table.columns or _is_section(loose[-1][1]):
            table.section = loose[-1][1].rstrip(":")
    return entry


def _numbered(row: Row) -> bool:
    return bool(re.match(r"\d{1,3}[.)]? +[^\sx×@]", row.text))


def _begins(entry: Entry, row: Row, label: str) -> bool:
    if row.page != entry.row.page or entry.row.y - row.y > 3.2 * row.cells[0].height:
        return False
    if not entry.label:
        return not _is_section(label) or entry.times is not None or len(entry.figures) > 1
    if _numbered(entry.row) or _is_section(label):
        return False
    close = entry.row.y - row.y < 0.7 * row.cells[0].height
    tail = entry.label[0].islower() or entry.label[0] == "(" or _UNFINISHED.search(label)
    return bool(close or tail or (_numbered(row) and not label.isupper()))


def _continues(last: Entry, row: Row, label: str, entry: Entry | None, left: int) -> bool:
    above, height = row.y - last.row.y, row.cells[0].height
    if last.role is not Role.CHARGE or row.page != last.row.page or above > 2 * height:
        return False
    if _numbered(row) or (entry and not entry.label and left == 1):
        return False
    if label[0].islower() or label[0] == "(" or _UNFINISHED.search(last.label):
        return True
    below = entry.row.y - row.y if entry and left == 1 else None
    if below is not None and 0 < below < 0.85 * above:
        return False
    heads = _is_section(label) or (label.isupper() and not last.label.isupper())
    if below is not None and above < 0.85 * below:
        return True
    return (
        not heads
        and len(last.label) > 18
        and not (entry and left == 1 and _begins(entry, row, label))
    )


def _without_fields(entries: Sequence[Entry]) -> list[Entry]:
    """An age or a telephone number is no charge, and on most bills a charge has its paise."""
    dressed = [any(is_money(figure.cell.text) for figure in e.figures) for e in entries]
    usual = sum(dressed) > 0.6 * len(entries)
    return [
        entry
        for entry, money in zip(entries, dressed, strict=True)
        if money or not (FIELD.search(entry.label) or (usual and _undressed_aside(entry)))
    ]


def _undressed_aside(entry: Entry) -> bool:
    """Under a table's headings, a small charge can lack the commas that the others have."""
    return entry.role is Role.CHARGE and not entry.columns and entry.figures[-1].cell.right < 0.9
