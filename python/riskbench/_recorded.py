"""The `rng` that a target is given while the Bayes floor moves its draws."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

from riskbench import _core
from riskbench._values import Array

_NORMAL, _UNIFORM = 0, -1  # as DrawSource has them, in core/random.hpp
# Each recorded call is first made of this one, so its errors and its result's form are NumPy's.
_NUMPY = np.random.default_rng(0)


@lru_cache(maxsize=4)
def _seeded(seed: int) -> tuple[np.random.PCG64, Any]:
    """To reset a generator takes far less time than to seed one."""
    bits = np.random.PCG64(seed)
    return bits, bits.state


def _like(model: Any, values: Any) -> Any:
    """The values, with the model's type, shape and dtype."""
    if isinstance(model, np.ndarray):
        model[...] = values
        return model
    return type(model)(values)


class Recorded(np.random.Generator):
    """These methods draw from the source, and so do NumPy's own that call them, such as `choice`.

    Any other draws from the seed, and so is held fixed. That keeps the floor true, and lowers it.
    """

    def __init__(self, seed: int, source: _core.Source) -> None:
        bits, first_state = _seeded(seed)
        bits.state = first_state
        super().__init__(bits)
        self._source = source
        self._scales: list[tuple[Any, tuple[int, ...]]] = []

    def _draw(self, kind: int, model: Any, shift: Any = 0.0, scale: Any = 1.0) -> Any:
        shape = np.shape(model)
        self._scales.append((scale, shape))
        return shift + scale * self._source.draws(kind, math.prod(shape)).reshape(shape)

    def scales(self) -> Array:
        """The derivative of each number that was handed out, by the standard draw behind it."""
        return np.concatenate([np.full(shape, scale).ravel() for scale, shape in self._scales])

    def standard_normal(self, size: Any = None, dtype: Any = np.float64, out: Any = None) -> Any:
        model = _NUMPY.standard_normal(size, dtype, out)
        return _like(model, self._draw(_NORMAL, model))

    def random(self, size: Any = None, dtype: Any = np.float64, out: Any = None) -> Any:
        model = _NUMPY.random(size, dtype, out)
        return _like(model, np.minimum(self._draw(_UNIFORM, model), 1 - np.finfo(dtype).epsneg))

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        model = _NUMPY.normal(loc, scale, size)
        return _like(model, self._draw(_NORMAL, model, np.asarray(loc), np.asarray(scale)))

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        model = _NUMPY.uniform(low, high, size)
        return _like(model, self._draw(_UNIFORM, model, np.asarray(low), np.subtract(high, low)))

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        model = self.normal(mean, sigma, size)
        return _like(model, np.exp(model))

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        model = _NUMPY.exponential(scale, size)
        return _like(model, -np.log1p(-self._draw(_UNIFORM, model)) * scale)

    def laplace(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        model = _NUMPY.laplace(loc, scale, size)
        u = self._draw(_UNIFORM, model, -1.0, 2.0)
        return _like(model, loc - np.sign(u) * np.log1p(-abs(u)) * scale)

    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        if np.ndim(n) or n > 64:
            return super().binomial(n, p, size)
        model = _NUMPY.binomial(n, p, size)
        return _like(model, (self.random((int(n), *np.shape(model))) < p).sum(axis=0))

    def spawn(self, n_children: int) -> list[np.random.Generator]:
        """Its own draws are as independent of one another as its children's would be."""
        return [self] * n_children

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = np.int64,
        endpoint: bool = False,
    ) -> Any:
        if high is None:
            low, high = 0, low
        if np.ndim(low) or np.ndim(high) or not 0 < int(high) - int(low) + endpoint < 2**31:
            return super().integers(low, high, size, dtype, endpoint)  # so a seed is held fixed
        model = _NUMPY.integers(low, high, size, dtype, endpoint)
        drawn = self._source.draws(int(high) - int(low) + endpoint, np.size(model))
        first = np.asarray(int(low), dtype if int(low) >= 2**62 else np.int64)
        return _like(model, (first + drawn.astype(first.dtype)).reshape(np.shape(model)))

    def permutation(self, x: Any, axis: int = 0) -> Any:
        items = np.arange(x) if np.ndim(x) == 0 else np.asarray(x)
        return items.take(self._source.permutation(items.shape[axis]), axis)

    def shuffle(self, x: Any, axis: int = 0) -> None:
        if isinstance(x, np.ndarray):
            x[...] = self.permutation(x, axis)
        else:
            x[:] = [x[i] for i in self._source.permutation(len(x))]

    def choice(
        self,
        a: Any,
        size: Any = None,
        replace: bool = True,
        p: Any = None,
        axis: int = 0,
        shuffle: bool = True,
    ) -> Any:
        # Unshuffled, the order has a law of its own, so that call is held.
        if replace or p is not None or not shuffle:
            return super().choice(a, size, replace, p, axis, shuffle)
        items = None if np.ndim(a) == 0 else np.asarray(a)
        count = a if items is None else items.shape[axis]
        model = _NUMPY.choice(count, size, replace=False)
        chosen = _like(
            model, np.reshape(self._source.choice(count, np.size(model)), np.shape(model))
        )
        return chosen if items is None else items.take(chosen, axis)
