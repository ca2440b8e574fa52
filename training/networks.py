"""The two networks. `src/vision/networks.rs` runs them, and repeats these constants."""

import torch
from torch import Tensor, nn
from torch.nn import functional

FINDER_STRIDE = 4
# The reader sees a cell as so many pixels, and a margin around the grid.
PITCH = 56
MARGIN = 16
READER_STRIDE = 8

# The reader's questions about each cell with their numbers of classes, in the order of its output.
ON_SUM = {"tens": 5, "units": 10}
ON_DIGIT = {"digit": 9}
ON_CELL = {
    "content": 3,
    "has_sum": 2,
    "joined_right": 2,
    "joined_down": 2,
    "box_line_right": 2,
    "box_line_down": 2,
    "falling": 2,
    "rising": 2,
    "other_clue": 2,
    "turn": 4,
}
QUESTIONS = ON_SUM | ON_DIGIT | ON_CELL


def layer(
    inputs: int, outputs: int, size: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Sequential:
    """Return a convolution with its normalisation and activation."""
    padding = dilation * ((size - 1) // 2)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def _nearby_mean(values: Tensor, reach: int) -> Tensor:
    coarse = functional.avg_pool2d(values, 8)
    for size, padding in (((2 * reach + 1, 1), (reach, 0)), ((1, 2 * reach + 1), (0, reach))):
        coarse = functional.avg_pool2d(coarse, size, 1, padding, count_include_pad=False)
    return coarse


def _enlarged(coarse: Tensor, times: int) -> Tensor:
    enlarged: Tensor = functional.interpolate(coarse, scale_factor=times, mode="bilinear")
    return enlarged


def evened(picture: Tensor, reach: int) -> Tensor:
    """Take out light and contrast, and turn a dark scheme into a light one."""
    relief = picture - _enlarged(_nearby_mean(picture, reach), 8)
    grey = relief.mean(1, keepdim=True)
    square = grey * grey
    polarity = (square * grey).mean((2, 3), keepdim=True).sign()
    gain = polarity / (_nearby_mean(square, reach).sqrt() + 0.02)
    return relief * _enlarged(gain, 8)


class Finder(nn.Module):
    """Makes maps of a grid's lattice points and of its cells' centres."""

    REACH = 4

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 8, 4, 2), layer(8, 24, 4, 2))
        self.coarse = nn.Sequential(layer(24, 40, 4, 2), layer(40, 40))
        self.wide = nn.ModuleList([layer(40, 40, dilation=dilation) for dilation in (2, 4, 1)])
        self.back = layer(40, 24, 1)
        self.heat = nn.Sequential(layer(24, 16), nn.Conv2d(16, 2, 1))

    def forward(self, even: Tensor) -> dict[str, Tensor]:
        """Return the logits of the maps."""
        fine = self.fine(even)
        coarse = self.coarse(fine)
        for step in self.wide:
            coarse = coarse + step(coarse)
        return {"heat": self.heat(fine + _enlarged(self.back(coarse), 2)) - 3}


class Reader(nn.Module):
    """Answers the questions about each cell of a straightened grid."""

    REACH = 7

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            layer(3, 16, 4, 2), layer(16, 32, 3, 2), layer(32, 32), layer(32, 64, 4, 2)
        )
        self.trunk = nn.ModuleList([layer(64, 64), layer(64, 64)])
        self.heat = nn.Conv2d(64, 2, 1)
        self.shapes = layer(64, 96, 1)
        self.on_sum = nn.Sequential(layer(96, 160, 1), nn.Conv2d(160, sum(ON_SUM.values()), 1))
        self.on_digit = nn.Sequential(layer(96, 96, 1), nn.Conv2d(96, sum(ON_DIGIT.values()), 1))
        steps, beyond = PITCH // READER_STRIDE, MARGIN // READER_STRIDE
        self.cells = nn.Sequential(
            layer(64, 32, 1),
            nn.Conv2d(32, 128, steps + 2 * beyond, steps, groups=4, bias=False),
            nn.BatchNorm2d(128),
            nn.ReLU(),
        )
        self.gather = layer(128 + 2 * 96, 96, 1)
        self.style = nn.Conv2d(96, 96, 1)
        self.context = layer(96, 96)
        self.on_cell = nn.Sequential(layer(96, 96, 1), nn.Conv2d(96, sum(ON_CELL.values()), 1))

    def forward(self, even: Tensor) -> dict[str, Tensor]:
        """Return the logits of the answers, and of maps of where sums and digits stand."""
        features = self.stem(even)
        for step in self.trunk:
            features = features + step(features)
        steps, beyond = PITCH // READER_STRIDE, MARGIN // READER_STRIDE
        inside = features[:, :, beyond:-beyond, beyond:-beyond]
        heat, shapes = self.heat(inside) - 3, self.shapes(inside)
        # Each number is read where its map says that it stands.
        at_sum, at_digit = (
            functional.avg_pool2d(shapes * weight, steps)
            / (functional.avg_pool2d(weight, steps) + 0.005)
            for weight in (heat[:, :1].sigmoid(), heat[:, 1:].sigmoid())
        )
        cells = self.gather(torch.cat([self.cells(features), at_sum, at_digit], 1))
        # The rest of the grid tells what style this is.
        cells = cells + self.context(cells + self.style(cells.mean((2, 3), keepdim=True)))
        answers = [self.on_sum(at_sum), self.on_digit(at_digit), self.on_cell(cells)]
        return {"heat": heat, "answers": torch.cat(answers, 1)}
