"""The workers share out the cores, so the libraries in each must not take them all."""

import functools
import os
from typing import Any

from threadpoolctl import threadpool_limits


def keep_to_one_thread() -> None:
    """A library that is loaded later reads the environment."""
    threadpool_limits(1)
    for library in ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMBA", "NUMEXPR", "RAYON"):
        os.environ[f"{library}_NUM_THREADS"] = "1"


@functools.cache
def _backend_class() -> Any:
    from joblib.parallel import SequentialBackend, ThreadingBackend

    class FewThreads(ThreadingBackend):
        most = 1

        def effective_n_jobs(self, n_jobs: int | None) -> int:
            return min(int(super().effective_n_jobs(n_jobs)), self.most)

        def get_nested_backend(self) -> Any:
            return SequentialBackend(nesting_level=(self.nesting_level or 0) + 1), None

    return FewThreads


def jobs_within(threads: int) -> Any:
    """A context in which joblib has at most so many threads, whatever `n_jobs` says.

    Other processes would take more cores than the cell has, and would not be seeded.
    """
    from joblib import parallel_config

    backend = _backend_class()()
    backend.most = threads
    return parallel_config(backend if threads > 1 else "sequential")
