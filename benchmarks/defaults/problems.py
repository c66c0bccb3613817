"""Regression problems that nobody tuned for, each generated from a seed and its number."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

import riskbench

Array = NDArray[Any]
Random = np.random.Generator
Draw = Callable[[Random, int, int], Array]  # so many rows, in d dimensions


def built_in(kind: str) -> Draw:
    def draw(random: Random, rows: int, d: int) -> Array:
        seed = int(random.integers(2**31))
        return riskbench.Problem(seed=seed, inputs=kind, d=d, target="linear").sample(rows)[0]

    return draw


def clusters(random: Random, rows: int, d: int) -> Array:
    count = random.integers(2, 7)
    centres, spreads = 5 * random.normal(size=(count, d)), random.uniform(0.2, 1.5, (count, 1))
    which = random.choice(count, rows, p=random.dirichlet(np.full(count, 2)))
    return centres[which] + spreads[which] * random.normal(size=(rows, d))


def unequal_scales(random: Random, rows: int, d: int) -> Array:
    scales, offsets = 10 ** random.uniform(-1, 2, d), random.uniform(0, 3, d)
    return scales * (offsets + random.normal(size=(rows, d)))


def rare_categories(random: Random, rows: int, d: int) -> Array:
    """Half of the columns are one category, whose level j has a share that falls like 1/j²."""
    levels = (d + 1) // 2
    shares = np.arange(1, levels + 1) ** -2.0
    category = random.choice(levels, rows, p=shares / shares.sum())
    return np.hstack([random.normal(size=(rows, d - levels)), np.eye(levels)[category]])


# Each kind, with the least d that it takes.
INPUTS: dict[str, tuple[Draw, int]] = {
    "sphere": (built_in("sphere"), 2),
    "gaussian": (built_in("gaussian"), 1),
    "cube": (built_in("cube"), 1),
    "hypercube": (built_in("hypercube"), 4),
    "power-law": (built_in("power-law"), 2),
    "spiked": (built_in("spiked"), 2),
    "heavy tails": (lambda random, rows, d: random.standard_t(4, (rows, d)), 1),
    "skewed": (lambda random, rows, d: random.lognormal(0, 0.7, (rows, d)), 1),
    "clusters": (clusters, 1),
    "unequal scales": (unequal_scales, 1),
    "rare categories": (rare_categories, 4),
    "repeated rows": (built_in("gaussian"), 1),
    "groups": (built_in("gaussian"), 1),
}

# Functions of three projections of x, each of mean 0 and variance 1. Those in UNCENTRED get them
# with their means, so that a ReLU network without biases can represent the target.
TARGETS: dict[str, Callable[[Array], Array]] = {
    "smooth wave": lambda z: np.sin(2 * z[:, 0]) + np.cos(z[:, 1]),
    "smooth bump": lambda z: np.exp(-(z[:, 0] ** 2 + z[:, 1] ** 2) / 2),
    "smooth square": lambda z: z[:, 0] ** 2 + z[:, 1],
    "kinked": lambda z: np.abs(z[:, 0] - 0.5),
    "kinked network": lambda z: np.maximum(z, 0) @ np.array([1, -1, 0.7]),
    "odd cubic": lambda z: z[:, 0] ** 3 - 3 * z[:, 0],
    "odd step": lambda z: np.tanh(3 * z[:, 0]),
    "linear": lambda z: z[:, 0],
}
UNCENTRED = ("kinked network", "linear")

# Every tenth problem takes the next of these sizes. Methods change above 512 rows (leave-one-out to
# generalised cross-validation), 1024 (Cholesky to conjugate gradients), 2048 (Nyström's rank) and
# 4096 (the rows that are scored).
LARGE = [512, 1030, 700, 1200, 520, 1500, 1100, 600, 1000, 2000]
LARGE += [900, 1050, 800, 1400, 2100, 550, 4000, 1250, 1024, 5000]


@dataclass(frozen=True)
class Sample:
    x: Array
    y: Array
    groups: NDArray[np.int64] | None = None


class Problem:
    """A target of variance 1, samples of it, and test points with its true values."""

    def __init__(self, seed: int, number: int, replicates: int = 20) -> None:
        self.seed, self.number, self.replicates = seed, number, replicates
        random = self._stream(0)
        self.inputs = list(INPUTS)[number % len(INPUTS)]
        self.target = str(random.choice(list(TARGETS)))
        # Most tables have few columns, and tuning has most to lose there.
        self.d = max(round(100 ** (random.uniform() ** 1.4)), INPUTS[self.inputs][1])
        self.n = round(30 * (500 / 30) ** random.uniform())
        if number % 10 == 9:
            self.n = LARGE[number // 10 % len(LARGE)]
        self.noise_sd = float(random.choice([0.01, 0.1, 0.3, 1]))
        self.mean = float(random.choice([0, 4, 100], p=[0.75, 0.125, 0.125]))
        self.has_outlier = bool(random.uniform() < 0.1)

    @property
    def needs_biases(self) -> bool:
        return self.target not in UNCENTRED or self.mean != 0

    def describe(self) -> dict[str, object]:
        names = ("inputs", "target", "d", "n", "noise_sd", "mean", "has_outlier")
        return {"problem": self.number} | {name: getattr(self, name) for name in names}

    def _stream(self, *name: int) -> Random:
        return np.random.default_rng([self.seed, self.number, *name])

    @cached_property
    def _points(self) -> tuple[Array, list[Array]]:
        """The test points, which come first, and each replicate's."""
        tested = max(2000, self.n)
        x = INPUTS[self.inputs][0](self._stream(1), tested + 20 * self.n, self.d)
        return x[:tested], np.split(x[tested:], 20)

    @cached_property
    def _function(self) -> Callable[[Array], Array]:
        x = self._points[0]
        w = self._stream(2).normal(size=(self.d, 3))
        if self.inputs == "unequal scales" and self.number % 2:  # small columns matter as much
            w /= x.std(axis=0)[:, None]
        w /= (x @ w).std(axis=0)
        centre = 0 if self.target in UNCENTRED else x.mean(axis=0)
        link = TARGETS[self.target]
        spread = link((x - centre) @ w).std() or 1
        return lambda points: self.mean + link((points - centre) @ w) / spread

    @cached_property
    def test(self) -> Sample:
        return Sample(self._points[0], self._function(self._points[0]))

    @cached_property
    def samples(self) -> list[Sample]:
        return [self._sample(replicate) for replicate in range(self.replicates)]

    def _sample(self, replicate: int) -> Sample:
        random = self._stream(3, replicate)
        x, groups = self._points[1][replicate], None
        noise = random.normal(0, self.noise_sd, self.n)
        if self.inputs in ("repeated rows", "groups"):
            first = np.repeat(np.arange(self.n), random.integers(1, 6, self.n))[: self.n]
            if self.inputs == "groups":  # near-equal rows, that share most of their noise
                groups = first
                x = 0.995 * x[first] + 0.1 * random.normal(size=x.shape)
                noise = 0.9 * noise[first] + random.normal(0, 0.436 * self.noise_sd, self.n)
            else:
                x, noise = x[first], noise[first]
        y = self._function(x) + noise
        if self.has_outlier:
            y[random.integers(self.n)] += 30
        return Sample(x, y, groups)
