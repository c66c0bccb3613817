"""The `rng` that a target is given while the Bayes floor moves its draws."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

from riskbench import _core
from riskbench._values import Array

_NORMAL, _UNIFORM = 0, -1  # as DrawSource has them, in core/random.hpp


@lru_cache(maxsize=4)
def _seeded(seed: int) -> tuple[np.random.PCG64, Any]:
    """To reset a generator takes far less time than to seed one."""
    bits = np.random.PCG64(seed)
    return bits, bits.state


def _shape(size: Any, *parameters: Any) -> tuple[int, ...]:
    if size is None:
        return np.broadcast(0, *parameters).shape
    return tuple(size) if np.iterable(size) else (size,)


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

    def _draw(self, kind: int, size: Any, shift: Any = 0.0, scale: Any = 1.0) -> Any:
        shape = _shape(size, shift, scale)
        self._scales.append((scale, shape))
        return shift + scale * self._source.draws(kind, math.prod(shape)).reshape(shape)

    def _standard(self, kind: int, size: Any, dtype: Any, out: Any) -> Any:
        values = self._draw(kind, size if out is None else out.shape).astype(dtype, copy=False)
        if out is not None:
            out[...] = values
        return values

    def scales(self) -> Array:
        """The derivative of each number that was handed out, by the standard draw behind it."""
        return np.concatenate([np.full(shape, scale).ravel() for scale, shape in self._scales])

    def standard_normal(self, size: Any = None, dtype: Any = np.float64, out: Any = None) -> Any:
        return self._standard(_NORMAL, size, dtype, out)

    def random(self, size: Any = None, dtype: Any = np.float64, out: Any = None) -> Any:
        return self._standard(_UNIFORM, size, dtype, out)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        return self._draw(_NORMAL, size, np.asarray(loc), np.asarray(scale))

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        return self._draw(_UNIFORM, size, np.asarray(low), np.subtract(high, low))

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        return np.exp(self.normal(mean, sigma, size))

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        return -np.log1p(-self.random(_shape(size, scale))) * scale

    def laplace(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        u = self.uniform(-1, 1, _shape(size, loc, scale))
        return loc - np.sign(u) * np.log1p(-abs(u)) * scale

    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        if np.ndim(n) or n > 64:
            return super().binomial(n, p, size)
        return (self.random((n, *_shape(size, p))) < p).sum(axis=0)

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
        shape = _shape(size)
        drawn = self._source.draws(int(high) - int(low) + endpoint, math.prod(shape))
        return (drawn.astype(np.int64).reshape(shape) + int(low)).astype(dtype)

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
        if replace or p is not None:
            return super().choice(a, size, replace, p, axis, shuffle)
        shape = _shape(size)
        return self.permutation(a, axis).take(np.arange(math.prod(shape)).reshape(shape), axis)
