"""Makes phone photographs of printed puzzles, to measure the reader on.

It takes JSON lines on standard input, and writes the pictures and `answers.jsonl` to a folder.
"""

import argparse
import cmath
import json
import sys
from pathlib import Path

import cv2
import numpy as np

import board
import camera
import clutter
import puzzles
from camera import Picture
from chance import Chance
from styles import Style, brightness

PITCH = 110
MARGIN = 3


def _dashed(chance: Chance, style: Style) -> None:
    style.cages.dashes = [chance.uniform(0.06, 0.12), chance.uniform(0.04, 0.08)]


def _dotted(_: Chance, style: Style) -> None:
    style.cages.width, style.cages.dashes = 0.025, [0.025, 0.04]


def _solid(_: Chance, style: Style) -> None:
    style.cages.dashes = []


# Each kind of cage, and what is then settled about it. Fonts, weights and places stay random.
STYLES = {
    "dashed": ("inset", _dashed),
    "dotted": ("inset", _dotted),
    "solid": ("inset", _solid),
    "walls": ("wall", _solid),
    "colours": ("colour", _solid),
}


def printed_style(chance: Chance, name: str) -> Style:
    """Choose a style as a newspaper would: dark ink, and sums that stand clear."""
    kind, settle = STYLES[name]
    while True:
        style = Style(chance, is_killer=True, is_paper=True, pixel=1 / 50)
        is_legible = style.sums.height > 0.15 and style.sums.setting in ("gap", "inside")
        is_dark = brightness(style.scheme.ink) < 0.25 and not style.sums.is_hollow
        # Shaded diagonals would state a rule that the puzzle lacks.
        if style.cages.kind == kind and is_legible and is_dark and style.shading != "diagonals":
            style.sums.ink = style.cages.ink = style.scheme.ink
            settle(chance, style)
            return style


def page(chance: Chance, puzzle: puzzles.Puzzle, style: Style) -> Picture:
    """Draw a puzzle among other matter."""
    side = (puzzle.side + 2 * MARGIN) * PITCH
    surface, pen = camera.blank(side, side)
    pen.set_source_rgb(*style.scheme.paper)
    pen.paint()
    pen.scale(PITCH, PITCH)
    pen.translate(MARGIN, MARGIN)
    clutter.scatter(pen, chance, style.scheme, puzzle.side * (0.5 + 0.5j), side / PITCH / 2, 25)
    clutter.surround(pen, chance, style.scheme, puzzle.side)
    board.draw(pen, chance, puzzle, style, list(puzzle.box_of))
    return camera.pixels(surface)


def photograph(chance: Chance, flat: Picture, width: int) -> Picture:
    """Bend a page, and take it from an angle, any way up."""
    cells = len(flat) / PITCH - 2 * MARGIN
    height, bend = width * 3 // 4, np.float32(PITCH * chance.uniform(0, 0.2))
    bent = camera.bend(flat, *(camera.waves(chance, flat, 4) * bend for _ in range(2)))
    grid = height * chance.uniform(0.52, 0.72)
    turn = cmath.rect(1, chance.around(0.2) + chance.choice([0, 0, 0, 1, 2, 3]) * cmath.pi / 2)
    corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    skews = np.array([complex(chance.around(0.11), chance.around(0.11)) for _ in corners])
    seen = complex(width, height) / 2 + (corners + skews) * turn * grid / 2
    drawn = len(flat) * (0.5 + 0.5j) + corners * cells * PITCH / 2
    source, target = (
        np.column_stack([at.real, at.imag]).astype(np.float32) for at in (drawn, seen)
    )
    table = [chance.uniform(40, 200) for _ in range(3)]
    matrix = cv2.getPerspectiveTransform(source, target)
    taken = cv2.warpPerspective(bent, matrix, (width, height), borderValue=table)
    return camera.photograph(chance, np.asarray(taken, np.uint8), grid / cells, most_blur=0.016)


def main() -> None:
    """Photograph each puzzle, in the styles in turn."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--width", type=int, default=1600)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    answers = []
    for number, line in enumerate(sys.stdin):
        chance = Chance(f"photograph {arguments.seed} {number}")
        name = list(STYLES)[number % len(STYLES)]
        answer = json.loads(line) | {"id": f"{name}-{number}.jpg"}
        flat = page(chance, puzzles.from_json(answer), printed_style(chance, name))
        picture = photograph(chance, flat, arguments.width)
        cv2.imwrite(str(arguments.folder / answer["id"]), picture[..., ::-1])
        answers.append(json.dumps(answer) + "\n")
    (arguments.folder / "answers.jsonl").write_text("".join(answers))


if __name__ == "__main__":
    main()
