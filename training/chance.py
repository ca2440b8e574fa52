"""Seeded random choices."""

import math
import random

import numpy as np


class Chance(random.Random):
    """One stream of choices, from which a whole picture follows."""

    def happens(self, probability: float) -> bool:
        """Return true that often."""
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """Return a size, each doubling as likely as the next."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def around(self, reach: float) -> float:
        """Return a number no further than that from zero."""
        return self.uniform(-reach, reach)

    def weighted(self, **weights: float) -> str:
        """Return one of the names, as often as its weight says."""
        return self.choices(list(weights), list(weights.values()))[0]

    def arrays(self) -> np.random.Generator:
        """Return a source of random arrays."""
        return np.random.default_rng(self.getrandbits(64))
