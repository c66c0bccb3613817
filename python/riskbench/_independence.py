"""Tests that a user's inputs are independent points of one law, whichever call and row they are of.

If each call drew its own matrix, say, the test points would not have the law of the sample.
"""

from collections.abc import Callable

import numpy as np

from riskbench._values import Array

_CALLS = 8
_PARTS = 4  # of each call's rows


def _features(x: Array, reference: Array) -> Array:
    """Some coordinates and projections; the length; and the distance to the nearest reference."""
    centre = reference.mean(axis=0)
    x, reference = x - centre, reference - centre
    squares = (x**2).sum(axis=1)
    distances = squares[:, None] - 2 * x @ reference.T + (reference**2).sum(axis=1)
    leading = reference[0]
    for _ in range(8):  # towards the first principal direction
        leading = reference.T @ (reference @ leading) / max(np.linalg.norm(leading), 1e-300)
    directions = np.vstack([leading, reference[:8]])
    return np.column_stack(
        [x[:, :: 1 + x.shape[1] // 32], x @ directions.T, squares, distances.min(1)]
    )


def _differs_by_group(values: Array) -> bool:
    """The G-test, on the table of groups (the rows of `values`) by quartiles.

    G is about χ² with k degrees of freedom, which passes k + 2√(kt) + 2t with a chance under e^-t.
    """
    values = values.astype(np.float32)  # so that rounding does not split equal values
    quartiles = np.searchsorted(np.quantile(values, [0.25, 0.5, 0.75], method="lower"), values)
    counts = (quartiles[..., None] == np.arange(4)).sum(axis=1)
    expected = np.broadcast_to(counts.mean(axis=0), counts.shape)
    seen = counts > 0
    k, t = 3 * (len(values) - 1), 25
    return bool(
        2 * counts[seen] @ np.log(counts[seen] / expected[seen]) > k + 2 * np.sqrt(k * t) + 2 * t
    )


def has_one_law(call: Callable[[int], Array]) -> bool:
    """`call` takes a seed. Half of the first call's rows are the reference, and are not tested."""
    reference = call(0)[1::2]
    with np.errstate(all="ignore"):  # what is not finite is left for the cells
        features = np.vstack([_features(call(seed)[::2], reference) for seed in range(_CALLS)])
        return not any(_differs_by_group(one.reshape(_CALLS * _PARTS, -1)) for one in features.T)
