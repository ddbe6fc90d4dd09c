"""Undoes the tilt, perspective and curl of a photographed page, from its text alone.

A box is four corners, clockwise from the top left.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]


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


def _bend(points: NDArray[np.complex128]) -> Numbers:
    """The ways in which a row can leave the level: tilt, perspective, and two kinds of curl."""
    x, y = points.real, points.imag
    return np.stack([x, x * y, x * y * y, x * x / 2, x * x * y / 2], axis=1)


def _shear(points: NDArray[np.complex128]) -> Numbers:
    return np.stack([points.imag, points.real * points.imag], axis=1)


def _fit(
    terms: Callable[[NDArray[np.complex128]], Numbers],
    starts: NDArray[np.complex128],
    ends: NDArray[np.complex128],
    drift: Numbers,
    tolerance: float,
) -> Numbers:
    """Least squares that gives less and less weight to the pairs that disagree."""
    design = terms(ends) - terms(starts)
    weights: Numbers = np.ones(len(drift))
    answer: Numbers = np.zeros(design.shape[1])
    for _ in range(4):
        weighed = design.T * weights
        damped = weighed @ design + 2e-4 * np.eye(len(answer))
        answer = np.asarray(np.linalg.solve(damped, weighed @ drift), np.float64)
        weights = 1 / (1 + ((design @ answer - drift) / tolerance) ** 2)
    return answer


def _levels(
    lefts: NDArray[np.complex128],
    rights: NDArray[np.complex128],
    heights: Numbers,
    long: NDArray[np.bool_],
) -> Numbers:
    """A long box's ends are level. So are neighbours that look level, and ever further ones."""
    middles, height = (lefts + rights) / 2, float(np.median(heights))
    starts, ends = lefts[long], rights[long]
    apart = lefts.real[None] - rights.real[:, None]
    for reach in (0.15, 0.35, 1.0, 1.0, None):
        bend = _fit(_bend, starts, ends, (ends - starts).imag, height / 8)
        ys: Numbers = middles.imag - _bend(middles) @ bend
        if reach:
            level = np.abs(ys[None] - ys[:, None]) < 0.4 * height
            first, second = np.nonzero(level & (apart > -height) & (apart < reach))
            starts = np.concatenate([lefts[long], middles[first]])
            ends = np.concatenate([rights[long], middles[second]])
    return ys


def _lean(
    lefts: NDArray[np.complex128], rights: NDArray[np.complex128], ys: Numbers, heights: Numbers
) -> Numbers:
    """Boxes in nearby rows that almost share an edge are in one column."""
    height = float(np.median(heights))
    below = (ys[None] - ys[:, None] > height / 2) & (ys[None] - ys[:, None] < 6 * height)
    tops, feet = [], []
    for edge in (lefts, rights):
        first, second = np.nonzero(below & (np.abs(edge.real[None] - edge.real[:, None]) < height))
        tops.append(edge[first])
        feet.append(edge[second])
    starts, ends = np.concatenate(tops), np.concatenate(feet)
    return _fit(_shear, starts, ends, (ends - starts).real, height / 8)
