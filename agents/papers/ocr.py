"""Finds the words in a picture with RapidOCR, whichever way up it is. It downloads nothing."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import rapidocr
from PIL.Image import Image

from agents.papers import geometry, quality
from agents.papers.geometry import Numbers
from agents.papers.layout import Cell, Page
from agents.papers.quality import Pixels

SEARCHED_PIXELS = 1_400_000
"""Text is looked for in a copy of this size, which bounds time and memory. It is read in full."""
SMALL_PRINT = 17
"""Lines lower than this in the copy get a second, closer look."""
LEAST_CONFIDENCE = 0.45
LONGEST_LINE = 100
"""In heights. What is longer is a rule."""
THREADS = 2

_SIGNS = "₹µμ½×°±≤≥↑↓–—−·•…’²³℞"
_NOUGHTS = "日θΘØø∅"
"""What a nought with a dot or a stroke in it is taken for."""
_ALIKE = str.maketrans("OoIl,µμ", "0011.uu")
_MODELS = Path(rapidocr.__file__).parent / "models"
_BUSY = threading.Lock()
"""One page at a time, so that memory is bounded however many workers there are."""


class _Words(NamedTuple):
    text: str = ""
    sure: float = 0.0
    rival: float = 0.0


def read(picture: Image) -> Page:
    with _BUSY:
        whole: Pixels = np.ascontiguousarray(np.asarray(picture)[:, :, ::-1])
        boxes = _find(whole)
        if not len(boxes):
            return quality.judged(whole, boxes, ())
        pixels, boxes, placing = _closer(whole, boxes)
        if _upside_down(pixels, boxes):
            height, width = pixels.shape[:2]
            flip = np.array([[-1, 0, width], [0, -1, height], [0, 0, 1]])
            pixels, placing = np.ascontiguousarray(pixels[::-1, ::-1]), flip @ placing
            boxes = np.roll(np.array([width, height]) - boxes, 2, axis=1)
        boxes = boxes[~geometry.astray(boxes)]
        found = _recognise([_crop(pixels, box) for box in boxes])
    kept = [i for i, each in enumerate(found) if each.text and each.sure >= LEAST_CONFIDENCE]
    places = geometry.flattened(boxes[kept]).tolist() if kept else []
    cells = tuple(
        Cell(found[i].text, left, right, y, height, found[i].sure, found[i].rival)
        for i, (left, right, y, height) in zip(kept, places, strict=True)
    )
    back = np.linalg.inv(placing)
    return quality.judged(whole, boxes[kept] @ back[:2, :2].T + back[:2, 2], cells)


@cache
def _models() -> tuple[Any, Any]:
    """The wheel's own models are named by path, so that a missing one is never fetched."""

    def engine(threads: int, arena: bool) -> Any:
        return rapidocr.RapidOCR(
            params={
                "Global.log_level": "critical",
                "EngineConfig.onnxruntime.intra_op_num_threads": threads,
                "EngineConfig.onnxruntime.enable_cpu_mem_arena": arena,
                "Det.model_path": str(_MODELS / "PP-OCRv6_det_small.onnx"),
                "Det.limit_side_len": 32,
                "Det.box_thresh": 0.4,
                "Rec.model_path": str(_MODELS / "PP-OCRv6_rec_small.onnx"),
            }
        )

    # An arena is quicker, but for a whole page it would keep half a gigabyte for good.
    recogniser = engine(1, arena=True)._load_rec_model()
    _keep_to_latin(recogniser)
    return engine(THREADS, arena=False)._load_det_model(), recogniser


def _keep_to_latin(recogniser: Any) -> None:
    """The model knows 18,000 signs. Left to itself, it takes a smudge for a Chinese one."""
    decoder, session = recogniser.postprocess_op, recogniser.session
    known = decoder.character
    kept = [i for i, sign in enumerate(known) if sign.isascii() or sign in _SIGNS + _NOUGHTS]
    decoder.character = ["0" if known[i] in _NOUGHTS else known[i] for i in kept]
    recogniser.session = lambda crops: session(crops)[:, :, kept]


def _scale(pixels: Pixels) -> float:
    return float(min(2.0, (SEARCHED_PIXELS / (pixels.shape[0] * pixels.shape[1])) ** 0.5))


def _find(pixels: Pixels) -> Numbers:
    scale = _scale(pixels)
    if min(pixels.shape[:2]) * scale < 32:
        return np.empty((0, 4, 2))
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    boxes = _models()[0](cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=how)).boxes
    return np.empty((0, 4, 2)) if boxes is None else np.asarray(boxes, np.float64) / scale


def _closer(pixels: Pixels, boxes: Numbers) -> tuple[Pixels, Numbers, Numbers]:
    """If the text is askew or small: the text alone and level, its boxes, and how it was moved."""
    slant, height = geometry.slant(boxes), float(np.median(np.minimum(*geometry.sides(boxes))))
    placing = np.vstack([cv2.getRotationMatrix2D((0, 0), slant, 1), [0, 0, 1]])
    corners = boxes.reshape(-1, 2) @ placing[:2, :2].T
    low, high = corners.min(axis=0) - 3 * height, corners.max(axis=0) + 3 * height
    gains = np.prod(high - low) < 0.6 * pixels.shape[0] * pixels.shape[1]
    if abs(slant) > 8 or (gains and height * _scale(pixels) < SMALL_PRINT):
        placing[:2, 2] = -low
        size = (high - low).astype(int).tolist()
        level: Pixels = cv2.warpAffine(pixels, placing[:2], size, flags=cv2.INTER_CUBIC)
        if len(again := _find(level)):
            return level, again, placing
    return pixels, boxes, np.eye(3)


def _upside_down(pixels: Pixels, boxes: Numbers) -> bool:
    widths, heights = geometry.sides(boxes)
    samples = np.argsort(np.abs(widths / heights - 8))[:5]
    crops = [_crop(pixels, boxes[index]) for index in samples]
    upright = sum(each.sure for each in _recognise(crops))
    if upright > 0.97 * len(crops):
        return False
    return sum(each.sure for each in _recognise([crop[::-1, ::-1] for crop in crops])) > upright


def _crop(pixels: Pixels, box: Numbers) -> Pixels:
    width, height = (max(2, round(side[0])) for side in geometry.sides(box[None]))
    target = np.array([[0, 0], [width, 0], [0, height]], np.float32)
    move = cv2.getAffineTransform(box[[0, 1, 3]].astype(np.float32), target)
    return cv2.warpAffine(
        pixels, move, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )


def _recognise(crops: list[Pixels]) -> list[_Words]:
    recogniser = _models()[1]

    def words(crop: Pixels) -> _Words:
        length = crop.shape[1] / crop.shape[0]
        if length > LONGEST_LINE:
            return _Words()
        # Most cells are short, and RapidOCR's own padding would double the time.
        chances = recogniser.session(recogniser.resize_norm_img(crop, max(length, 4 / 3))[None])
        [(text, sure)], _ = recogniser.postprocess_op(chances)
        return _Words(_mended(text), sure, _rival(chances[0], recogniser.postprocess_op.character))

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(words, crops))


def _mended(text: str) -> str:
    """The stroke of "700/-" is often taken for a 1, and the I of "Iyer" for an l."""
    text = re.sub(r"(?<![\w.,/-])(\d[\d,]*)[1lI]-$", r"\1/-", text.replace("’", "'").strip())
    return re.sub(r"\bl(?=[bcdfgjkmnpqrstvwz][a-z]{3}|yer|yen)", "I", text)


def _rival(chances: Numbers, signs: list[str]) -> float:
    """A line's mean confidence hides one doubtful digit, or a point that was nearly seen."""
    alike = np.array([sign.translate(_ALIKE).lower() for sign in signs])
    read = np.pad(alike[chances.argmax(axis=1)], 1, "edge")
    passed_over = np.array([len(sign) == 1 and (sign.isalnum() or sign == ".") for sign in alike])
    for near in (read[:-2], read[1:-1], read[2:]):
        passed_over = passed_over & (alike != near[:, None])
    return float((chances * passed_over).max())
