"""What printing, a lens and compression do to a drawing. Pictures are rows of RGB bytes."""

import cairo
import cv2
import numpy as np
from numpy.typing import NDArray

from chance import Chance

type Picture = NDArray[np.uint8]
type Field = NDArray[np.float32]


def blank(width: int, height: int) -> tuple[cairo.ImageSurface, cairo.Context]:
    """Return something to draw on, and its pen."""
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, width, height)
    pen = cairo.Context(surface)
    pen.set_line_join(cairo.LINE_JOIN_MITER)
    pen.set_tolerance(0.25)
    return surface, pen


def pixels(surface: cairo.ImageSurface) -> Picture:
    """Return what has been drawn."""
    data = np.frombuffer(surface.get_data(), np.uint8)
    rows = data.reshape(surface.get_height(), surface.get_width(), 4)
    return np.asarray(cv2.cvtColor(rows, cv2.COLOR_BGRA2RGB), np.uint8)


def waves(chance: Chance, picture: Picture, count: int) -> Field:
    """Return smooth noise from about -1 to 1, with so many crests across the picture."""
    coarse = chance.arrays().uniform(-1, 1, (count, count)).astype(np.float32)
    size = picture.shape[1], picture.shape[0]
    return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC), np.float32)


def bend(picture: Picture, across: Field, down: Field) -> Picture:
    """Show at each pixel what lay so far from it."""
    columns = np.arange(picture.shape[1], dtype=np.float32)[None, :] + across
    rows = np.arange(picture.shape[0], dtype=np.float32)[:, None] + down
    bent = cv2.remap(picture, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(bent, np.uint8)


def resize(picture: Picture, width: int, height: int) -> Picture:
    """Return the picture at another size."""
    method = cv2.INTER_AREA if width < picture.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(picture, (width, height), interpolation=method), np.uint8)


def compress(picture: Picture, quality: int) -> Picture:
    """Return the picture as it comes back from a JPEG file."""
    _, file = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR), np.uint8)


def _print(chance: Chance, picture: Picture, pitch: float) -> Field:
    """Return the share of light that each point of a newspaper gives back."""
    page = picture.astype(np.float32) / 255
    if chance.happens(0.3):
        shifted = page[::-1, ::-1, 1]
        back = cv2.GaussianBlur(np.ascontiguousarray(shifted), (0, 0), pitch * 0.035)
        page *= (1 - chance.uniform(0.03, 0.16) * (1 - back))[..., None]
    if chance.happens(0.5):
        wear = waves(chance, picture, max(2, int(len(picture) / pitch * chance.scale(1, 20))))
        page += (1 - page) * (chance.uniform(0, 0.18) * (1 + wear))[..., None]
    floor = chance.triangular(0.02, 0.55, 0.12)
    return np.asarray(floor + (1 - floor) * page, np.float32)


def _light(chance: Chance, picture: Picture, pitch: float) -> Field:
    light = 1 + chance.uniform(0, 0.22) * waves(chance, picture, 3)
    if chance.happens(0.3):
        edge = waves(chance, picture, 3) * (len(picture) / pitch * chance.scale(0.2, 2))
        light *= 1 - chance.uniform(0.1, 0.5) * np.clip(edge, 0, 1)
    return np.asarray(light * chance.uniform(0.45, 1), np.float32)


def photograph(chance: Chance, picture: Picture, pitch: float, most_blur: float) -> Picture:
    """Print a drawing whose cells take `pitch` pixels, and take a picture. Blur is in cells."""
    cast = np.array([1 + chance.around(0.1), 1, 1 - chance.uniform(-0.08, 0.25)], np.float32)
    seen = _print(chance, picture, pitch) * _light(chance, picture, pitch)[..., None] * cast
    blur = pitch * most_blur * chance.uniform(0.15, 1)
    across, down = (max(0.3, blur * chance.uniform(0.6, 1.2)) for _ in range(2))
    seen = np.asarray(cv2.GaussianBlur(seen, (0, 0), sigmaX=across, sigmaY=down), np.float32)
    grain = chance.arrays().standard_normal(seen.shape[:2], np.float32)
    if chance.happens(0.5):
        grain = np.asarray(2 * cv2.blur(grain, (3, 3)), np.float32)
    seen += (grain * chance.scale(0.003, 0.025))[..., None]
    if chance.happens(0.35):
        seen += chance.uniform(0.3, 1.2) * (seen - cv2.GaussianBlur(seen, (0, 0), 1.5))
    return compress(np.clip(seen * 255, 0, 255).astype(np.uint8), chance.randint(40, 95))


def screenshot(chance: Chance, picture: Picture) -> Picture:
    """Pass a drawing on, perhaps as a messaging app does."""
    if chance.happens(0.2):
        picture = np.asarray(cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.3, 0.6)), np.uint8)
    return compress(picture, chance.randint(45, 95)) if chance.happens(0.35) else picture
