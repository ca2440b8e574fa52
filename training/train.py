"""Trains a network on drawn pictures, and writes it into the crate. A stopped run goes on."""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import samples
from chance import Chance
from export import export
from muon import Muon
from networks import QUESTIONS, Finder, Reader, evened
from samples import UNKNOWN, Sample

HERE = Path(__file__).parent
STEPS = {"finder": 7000, "reader": 19500}
BATCH = {"finder": 24, "reader": 10}
# One wrong number spoils a reading, and the box lines seldom matter.
WEIGHTS = {"tens": 2, "units": 2, "digit": 2, "box_line_right": 0.4, "box_line_down": 0.4}
POOL = 3000
REPORT_EVERY = 250


def batches(
    draw: Callable[[Chance], Sample], chance: Chance, size: int
) -> Iterator[dict[str, Tensor]]:
    """Yield samples. Drawing costs as much as learning, so half are old ones in other colours."""
    pool: list[Sample] = []
    while True:
        fresh = [draw(chance) for _ in range(size // 2)]
        pool = pool[-POOL:] + fresh
        again = [
            old | {"picture": old["picture"][..., chance.sample(range(3), 3)]}
            for old in chance.choices(pool, k=size - len(fresh))
        ]
        yield {
            name: torch.from_numpy(np.stack([sample[name] for sample in fresh + again]))
            for name in fresh[0]
        }


def losses(outputs: dict[str, Tensor], batch: dict[str, Tensor]) -> dict[str, Tensor]:
    """Return how wrong each output is."""
    heat = batch["heat"]
    least = -(heat.xlogy(heat) + (1 - heat).xlogy(1 - heat)).mean()
    found = {
        "heat": 10 * (functional.binary_cross_entropy_with_logits(outputs["heat"], heat) - least)
    }
    if "answers" in outputs:
        answers = outputs["answers"].split(list(QUESTIONS.values()), 1)
        for name, logits in zip(QUESTIONS, answers, strict=True):
            right = batch[name]
            total = functional.cross_entropy(logits, right, ignore_index=UNKNOWN, reduction="sum")
            found[name] = (
                WEIGHTS.get(name, 1) * total / max(right.numel() / 3, int((right != UNKNOWN).sum()))
            )
    return found


def train(name: str, steps: int, seed: int) -> None:
    """Train the finder or the reader."""
    torch.manual_seed(seed)
    network = Finder() if name == "finder" else Reader()
    checkpoint, done = HERE / "checkpoints" / f"{name}.pt", 0
    checkpoint.parent.mkdir(exist_ok=True)
    if checkpoint.exists():
        done, weights = torch.load(checkpoint)
        network.load_state_dict(weights)
    network.to(memory_format=torch.channels_last)
    convolutions = [part for part in network.modules() if isinstance(part, nn.Conv2d)]
    kernels: list[Tensor] = [part.weight for part in convolutions if part.bias is None]
    others = [values for values in network.parameters() if all(values is not k for k in kernels)]
    muon, adam = Muon(kernels), torch.optim.AdamW(others, weight_decay=0.01, betas=(0.9, 0.99))

    draw = samples.for_finder if name == "finder" else samples.for_reader
    source = batches(draw, Chance(f"{name} {seed} {done}"), BATCH[name])
    totals: dict[str, float] = defaultdict(float)
    started = time.monotonic()
    for step, batch in zip(range(done + 1, steps + 1), source, strict=False):
        network.train()
        even = evened(batch["picture"].permute(0, 3, 1, 2) / 255, network.REACH)
        wrong = losses(network(even.contiguous(memory_format=torch.channels_last)), batch)
        torch.stack(list(wrong.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        pace = min((step - done) / 40, 1, 0.01 + (1 - step / steps) / 0.7)
        muon.step(rate=0.01 * pace, decay=0.03)
        adam.param_groups[0]["lr"] = 0.004 * pace
        adam.step()
        adam.zero_grad()
        for question, loss in wrong.items():
            totals[question] += loss.item() / REPORT_EVERY
        if step % REPORT_EVERY == 0 or step == steps:
            figures = " ".join(f"{question} {loss:.3f}" for question, loss in totals.items())
            print(f"{step} {time.monotonic() - started:.0f} s: {figures}", flush=True)
            totals.clear()
            torch.save((step, network.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    export(network, HERE.parent / "src" / "vision" / "weights" / f"{name}.onnx")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=list(STEPS))
    parser.add_argument("--steps", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    train(arguments.network, arguments.steps or STEPS[arguments.network], arguments.seed)
