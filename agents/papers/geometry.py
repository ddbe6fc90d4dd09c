"""Undoes the tilt, perspective and curl of a photographed page, from its text alone.

A box is four corners, clockwise from the top left.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Points = NDArray[np.complex128]

_USUAL_BEND = np.array([0.02, 0.08, 0.05, 0.04, 0.05])
_USUAL_SHEAR = np.array([0.1, 0.1])
"""How large each term of `_bend` and `_shear` tends to be, on a page whose text is 1 long."""


def sides(boxes: Numbers) -> tuple[Numbers, Numbers]:
    """Each box's width and height."""
    across, down = boxes[:, 1] - boxes[:, 0], boxes[:, 3] - boxes[:, 0]
    return np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)


def slant(boxes: Numbers) -> float:
    """The degrees by which most lines of text are turned clockwise, from -90 to 90."""
    widths, heights = sides(boxes)
    across, down = boxes[:, 1] - boxes[:, 0], boxes[:, 3] - boxes[:, 0]
    along = np.where((widths >= heights)[:, None], across, down) @ np.array([1, 1j])
    # Doubling the angle makes a line the same as its reverse.
    return float(np.degrees(np.angle((np.abs(widths - heights) * np.sign(along) ** 2).sum())) / 2)


def astray(boxes: Numbers) -> NDArray[np.bool_]:
    """Which boxes lie across the text, as a rubber stamp or a watermark does."""
    widths, heights = sides(boxes)
    angles = np.degrees(np.angle((boxes[:, 1] - boxes[:, 0]) @ np.array([1, 1j])))
    return np.asarray((np.abs(angles - slant(boxes)) > 9) & (widths > 2 * heights))


def flattened(boxes: Numbers) -> Numbers:
    """The left, right, y and height that each box would have on a flat, level page."""
    widths, heights = sides(boxes)
    turn = np.exp(-1j * np.radians(np.clip(slant(boxes), -20, 20)))
    corners = (boxes @ np.array([1, 1j])) * turn
    scale = max(float(np.ptp(corners.real)), float(np.ptp(corners.imag)), 1.0)
    corners = (corners - corners.mean()) / scale
    lefts, rights = (corners[:, 0] + corners[:, 3]) / 2, (corners[:, 1] + corners[:, 2]) / 2
    heights = heights / scale
    ys = _levels(lefts, rights, heights, long=widths > 4 * heights * scale)
    lean = _lean(lefts, rights, ys, heights)
    left, right = (ends.real - _shear(ends) @ lean for ends in (lefts, rights))
    return np.stack([left, right, ys, heights], axis=1) * scale


def _bend(points: Points) -> Numbers:
    """The ways in which a row can leave the level: tilt, perspective, and two kinds of curl."""
    x, y = points.real, points.imag
    return np.stack([x, x * y, x * y * y, x * x / 2, x * x * y / 2], axis=1)


def _shear(points: Points) -> Numbers:
    return np.stack([points.imag, points.real * points.imag], axis=1)


def _fit(design: Numbers, drift: Numbers, tolerance: float, usual: Numbers) -> Numbers:
    """Least squares that doubts an unusual answer, and heeds less the pairs that disagree."""
    weights: Numbers = np.ones(len(drift))
    answer: Numbers = np.zeros(design.shape[1])
    for _ in range(4):
        weighed = design.T * weights
        damped = weighed @ design + np.diag((tolerance / usual) ** 2)
        answer = np.asarray(np.linalg.solve(damped, weighed @ drift), np.float64)
        weights = 1 / (1 + ((design @ answer - drift) / tolerance) ** 2)
    return answer


def _levels(
    lefts: Points,
    rights: Points,
    heights: Numbers,
    long: NDArray[np.bool_],
) -> Numbers:
    """A long box's ends are level. So are neighbours that look level, and ever further ones.

    Across a wide gap, a slight error pairs each label with the next row's amount. So the fit is
    also started from either side of its first guess, and the one that lines up most is kept.
    """
    middles, height = (lefts + rights) / 2, float(np.median(heights))
    terms, spans = _bend(middles), _bend(rights[long]) - _bend(lefts[long])
    rises = (rights - lefts)[long].imag
    first, second = np.nonzero(lefts.real[None] - rights.real[:, None] > -height)
    guess = _fit(spans, rises, height / 8, _USUAL_BEND)
    ys = middles.imag - terms @ guess
    near = np.abs(ys[second] - ys[first]) < 4 * height
    first, second = first[near], second[near]
    steps, drops = terms[second] - terms[first], (middles[second] - middles[first]).imag

    def settled(bend: Numbers, reaches: Sequence[float]) -> Numbers:
        for reach in reaches:
            level = (np.abs(drops - steps @ bend) < 0.4 * height) & (steps[:, 0] < reach)
            design = np.concatenate([spans, steps[level]])
            bend = _fit(design, np.concatenate([rises, drops[level]]), height / 8, _USUAL_BEND)
        return bend

    def merit(bend: Numbers) -> float:
        best = np.zeros(len(middles))
        np.maximum.at(best, second, np.exp(-(((drops - steps @ bend) / (0.25 * height)) ** 2)))
        along = np.exp(-(((rises - spans @ bend) / (0.2 * height)) ** 2))
        return float(best.sum() + along.sum() - ((bend / _USUAL_BEND) ** 2).sum() / 2)

    nudges = product((0, -0.7, 0.7, -1.4, 1.4), (0, -2.5, 2.5))
    starts = (guess + height * np.array([tilt, fan, 0, 0, 0]) for tilt, fan in nudges)
    bends = [settled(guess, (0.25, 0.5, 1, 1)), *(settled(each, (1, 1, 1)) for each in starts)]
    levels: Numbers = middles.imag - terms @ max(bends, key=merit)
    return levels


def _lean(lefts: Points, rights: Points, ys: Numbers, heights: Numbers) -> Numbers:
    """Boxes in nearby rows that almost share an edge are in one column."""
    height = float(np.median(heights))
    below = (ys[None] - ys[:, None] > height / 2) & (ys[None] - ys[:, None] < 6 * height)
    tops, feet = [], []
    for edge in (lefts, rights):
        first, second = np.nonzero(below & (np.abs(edge.real[None] - edge.real[:, None]) < height))
        tops.append(edge[first])
        feet.append(edge[second])
    starts, ends = np.concatenate(tops), np.concatenate(feet)
    return _fit(_shear(ends) - _shear(starts), (ends - starts).real, height / 8, _USUAL_SHEAR)
