"""The workers share out the cores, so the libraries in each must not take them all."""

import os

from threadpoolctl import threadpool_limits


def keep_to_one_thread() -> None:
    """A library that is loaded later reads the environment."""
    threadpool_limits(1)
    for library in ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMBA", "NUMEXPR", "RAYON"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
