"""The floor under every estimator, outside a study."""

import tempfile
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from riskbench import _core
from riskbench._problems import Problem
from riskbench._studies import run
from riskbench._values import Array, to_array


class Bound(np.ndarray[Any, np.dtype[np.float64]]):
    """An array of measured values, with their 95% intervals and the trend that each ended on."""

    ci_low: Array
    ci_high: Array
    trend: Any  # "stopped", "rising" or "unclear"

    def __repr__(self) -> str:
        if not hasattr(self, "trend"):  # a slice, or the result of arithmetic
            return repr(np.asarray(self))
        parts = (np.asarray(self), self.ci_low, self.ci_high, self.trend)
        rows = zip(*(part.flat for part in parts), strict=True)
        return "\n".join("{:.3g} ({:.3g} to {:.3g}), {}".format(*row) for row in rows)

    __str__ = __repr__


def bayes_floor(
    n: ArrayLike,
    problem: Mapping[str, Any] | Problem | None = None,
    *,
    steps: int | None = None,
    replicates: int | None = None,
    seed: int = 1,
    threads: int | None = None,
) -> Bound:
    """A measured bound from below on the mean risk of every estimator, shaped like n.

    problem: the keys of [problem]. Its `target` may be a function, as for `run`.
    steps, replicates: as a study's bayes_steps and bayes_replicates.
    """
    keys = dict(problem.keys if isinstance(problem, Problem) else problem or {})
    target = keys.pop("target") if callable(keys.get("target")) else None
    if any(np.ndim(value) > (key == "powers") for key, value in keys.items()):
        raise _core.InputError("a floor takes one value for each key; riskbench.run takes sweeps")
    sizes = np.round(to_array(n))
    study = {
        "n": np.unique(sizes),
        "seed": seed,
        "measured_floor": 0,
        "bayes_floor": sizes.max(),
        "bayes_steps": steps,
        "bayes_replicates": replicates,
        "problem": keys,
    }
    with tempfile.TemporaryDirectory() as out:
        results = run(study, out=out, target=target, threads=threads, quiet=True)
    if missing := [note for note in results.findings if note.startswith("No Bayes floor")]:
        raise _core.InputError(missing[0])
    table = results.tables["bayes"]
    rows = np.searchsorted(table["n"], sizes)
    bound = np.asarray(np.array(table["floor"])[rows]).view(Bound)
    for column in ("ci_low", "ci_high", "trend"):
        setattr(bound, column, np.asarray(np.array(table[column])[rows]))
    return bound
