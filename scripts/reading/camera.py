"""Photographs a page: tilted, in perspective, curled, shadowed, soft, noisy and compressed."""

import io

import cv2
import numpy as np
from PIL import Image, ImageOps


def photograph(page: Image.Image, seed: int) -> bytes:
    dice = np.random.default_rng(seed)
    paper = np.asarray(_trimmed(page), np.float32) * dice.uniform(0.86, 1, 3).astype(np.float32)
    # WhatsApp shrinks a photograph to 1,600 pixels.
    scale = dice.uniform(1350, 1600) / max(paper.shape[:2]) / 1.18
    paper = _curled(cv2.resize(paper, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), dice)
    pixels = _on_a_table(paper, dice)
    height, width = pixels.shape[:2]
    shadow = cv2.resize(
        dice.uniform(0.68, 1.05, (3, 3)), (width, height), interpolation=cv2.INTER_CUBIC
    )
    pixels = cv2.GaussianBlur(pixels * shadow[..., None], (0, 0), dice.uniform(0.4, 0.9))
    pixels += dice.normal(0, dice.uniform(1, 6), (height, width, 1))
    turned = np.rot90(pixels.clip(0, 255).astype(np.uint8), dice.choice([0, 0, 0, 0, 1, 2, 3]))
    file = io.BytesIO()
    Image.fromarray(turned).save(file, "JPEG", quality=int(dice.integers(55, 88)))
    return file.getvalue()


def _trimmed(page: Image.Image) -> Image.Image:
    """A till slip is only as long as what is on it."""
    _, _, _, foot = ImageOps.invert(page).getbbox() or (0, 0, 0, page.height)
    slip = page.height > 2 * page.width
    return page.crop((0, 0, page.width, min(page.height, foot + 80))) if slip else page


def _curled(paper, dice):
    height, width = paper.shape[:2]
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    sag = float(dice.uniform(-0.008, 0.008)) * width * np.sin(np.pi * x / width) * y / height
    return cv2.remap(paper, x, y + sag, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def _on_a_table(paper, dice):
    height, width = paper.shape[:2]
    corners = np.array([0, width, width + 1j * height, 1j * height])
    moved = corners + width * (dice.uniform(-0.03, 0.03, 4) + 1j * dice.uniform(-0.03, 0.03, 4))
    moved *= np.exp(1j * np.radians(dice.uniform(-5, 5)))
    moved += 40 + 40j - moved.real.min() - 1j * moved.imag.min()
    points = (np.stack([each.real, each.imag], 1).astype(np.float32) for each in (corners, moved))
    return cv2.warpPerspective(
        paper,
        cv2.getPerspectiveTransform(*points),
        (int(moved.real.max()) + 40, int(moved.imag.max()) + 40),
        flags=cv2.INTER_CUBIC,
        borderValue=dice.uniform(30, 150, 3).tolist(),
    )
