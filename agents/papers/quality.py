"""What is wrong with a photograph: out of focus, or with words that run off its edge."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from agents.papers import geometry
from agents.papers.geometry import Numbers
from agents.papers.layout import Cell, Page

Pixels = NDArray[Any]

SOFT = 0.68
"""How much of its steepest edges a picture keeps when blurred again. A sharp one loses half."""


def judged(pixels: Pixels, boxes: Numbers, cells: tuple[Cell, ...]) -> Page:
    """The boxes are in the picture's own frame, with corners in the text's reading order."""
    scale = 1200 / max(pixels.shape[:2])
    size = [max(8, round(side * scale)) for side in pixels.shape[1::-1]]
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    _, colour, light = cv2.split(cv2.cvtColor(small, cv2.COLOR_BGR2HSV))
    paper = np.mean((colour < 70) & (light > 110)) > 0.3
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    left, top, right, foot = ([_sliced(grey, box, side) for box in boxes] for side in range(4))
    ends = [start or end for start, end in zip(left, right, strict=True)]
    return Page(
        cells,
        photographed=True,
        soft=bool(paper) and softness(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)) > SOFT,
        film=bool(np.mean(light < 70) > 0.3 and np.mean((colour < 60) & (light > 110)) > 0.05)
        and bool(np.mean((colour > 90) & (light > 70)) < 0.02),
        cut_at_side=sum(ends) >= 3,
        cut_at_top=any(top),
        cut_at_foot=any(foot),
        open_ended=any(_near_foot(grey, box) for box in boxes),
    )


def softness(grey: Pixels) -> float:
    """In the worse direction, since a shaken hand smears only one."""
    fine, coarse = (cv2.GaussianBlur(grey.astype(np.float32), (0, 0), s) for s in (0.8, 2.2))

    def steepest(picture: Pixels, axis: int) -> float:
        return float(np.percentile(np.abs(np.diff(picture, axis=axis)), 99)) + 0.1

    return max(steepest(coarse, axis) / steepest(fine, axis) for axis in (0, 1))


def _room(grey: Pixels, points: Numbers) -> Numbers:
    """How far each point is inside the picture."""
    room: Numbers = np.minimum(points, np.array(grey.shape[::-1]) - 1 - points).min(axis=-1)
    return room


def _sliced(grey: Pixels, box: Numbers, side: int) -> bool:
    """Whether there is ink on the picture's edge at a box's left, top, right or foot."""
    height = float(geometry.sides(box[None])[1][0])
    start, end = box[side - 1], box[side]
    if _room(grey, (start + end) / 2) > 0.12 * height + 1:
        return False
    if side % 2 == 0:
        return True  # a box has this much margin, and the edge may fall between two letters
    (left, top), (right, foot) = np.clip([box.min(axis=0), box.max(axis=0)], 0, None).astype(int)
    patch = grey[top : foot + 1, left : right + 1]
    if not patch.size:
        return False
    rims = (grey[0, left:right], grey[-1, left:right], grey[top:foot, 0], grey[top:foot, -1])
    x, y = (start + end) / 2
    rim = rims[int(np.argmin([y, grey.shape[0] - y, x, grey.shape[1] - x]))]
    return bool(rim.size and np.ptp(rim) > 0.5 * np.ptp(patch))


def _near_foot(grey: Pixels, box: Numbers) -> bool:
    return bool(_room(grey, (box[2] + box[3]) / 2 + 1.5 * (box[3] - box[0])) < 0)
