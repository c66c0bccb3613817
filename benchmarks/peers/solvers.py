"""Times exact ridge at large n, and what users wait for. Run it through ./compare --solvers."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from learners import Row, main, row

import riskbench

RIDGE = 0.1
Side = Callable[[Any, Any, Any], Any]


def ours(x: Any, y: Any, queries: Any, **options: Any) -> Any:
    return riskbench.KRR(ridge=RIDGE, threads=2, **options).fit(x, y).predict(queries)


def scikit_learn(x: Any, y: Any, queries: Any) -> Any:
    from contests import ntk
    from sklearn.kernel_ridge import KernelRidge

    model = KernelRidge(alpha=RIDGE, kernel="precomputed")
    return model.fit(ntk(x, x), y).predict(ntk(queries, x))


def keops_sums(a: Any, b: Any, v: Any) -> Any:
    from pykeops.numpy import LazyTensor

    t = (LazyTensor(a[:, None, :]) | LazyTensor(b[None])).clamp(-1, 1)
    return (((2 * t * (-t).acos() + (1 - t * t).sqrt()) / np.pi) @ v[:, None]).ravel()


@cache
def jitted_sums() -> Any:
    import jax
    import jax.numpy as jnp

    def sums(a: Any, b: Any, v: Any) -> Any:
        def block(rows: Any) -> Any:
            t = jnp.clip(rows @ b.T, -1, 1)
            return (2 * t * jnp.arccos(-t) + jnp.sqrt(1 - t * t)) @ v / np.pi

        return jax.lax.map(block, a.reshape(-1, 128, a.shape[1])).ravel()

    jax.config.update("jax_enable_x64", True)
    return jax.jit(sums)


def jax_sums(a: Any, b: Any, v: Any) -> Any:
    return np.asarray(jitted_sums()(a, b, v))


def by_iteration(x: Any, y: Any, queries: Any, sums: Side) -> Any:
    """A peer's product, under SciPy's conjugate gradients with Nyström's preconditioner.

    Single precision cannot reach the accuracy alone. So, like ours, it solves in single precision
    for residuals that are computed in double.
    """
    from contests import ntk
    from scipy.linalg import cho_factor, cho_solve, cholesky, solve_triangular
    from scipy.sparse.linalg import LinearOperator, cg

    def operator(apply: Callable[[Any], Any]) -> Any:
        return LinearOperator((len(x), len(x)), apply, dtype=float)

    x, queries = np.ascontiguousarray(x), np.ascontiguousarray(queries)
    centres = x[: int(24 * np.sqrt(len(x)))]  # its products are slower, so a higher rank pays
    factor = solve_triangular(
        cholesky(ntk(centres, centres), lower=True), ntk(centres, x), lower=True
    )
    shift = RIDGE + 2 - np.linalg.norm(factor) ** 2 / len(x)
    inner = cho_factor(factor @ factor.T + shift * np.eye(len(factor)))
    inverse = operator(lambda v: (v - cho_solve(inner, factor @ v) @ factor) / shift)
    narrow = x.astype(np.float32)
    single = operator(lambda v: sums(narrow, narrow, v.astype(np.float32)) + RIDGE * v)
    alpha = cg(single, y, rtol=1e-3, M=inverse)[0]
    alpha += cg(single, y - sums(x, x, alpha) - RIDGE * alpha, rtol=2e-3, M=inverse)[0]
    return sums(queries, x, alpha)


def alone(side: Side, n: int, seed: int) -> tuple[float, float, Any]:
    """Seconds, peak megabytes and predictions. A small fit first imports and compiles."""
    problem = riskbench.Problem(d=10, seed=seed)
    queries = problem.test_inputs(4096)
    side(*problem.sample(2048), queries)
    x, y = problem.sample(n)
    start = time.perf_counter()
    predictions = side(x, y, queries)
    seconds = time.perf_counter() - start
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return seconds, int(peak) * 1024 / 1e6, predictions


def in_a_process(side: Side, n: int, seed: int, **environment: str) -> tuple[float, float, Any]:
    """Each side has a process of its own, so that its peak memory is its own."""
    with patch.dict(os.environ, environment), ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(alone, side, n, seed).result()


def race(n: int, seed: int, peers: dict[str, Side]) -> Iterator[Row]:
    case, first = f"ntk at a fixed ridge, n = {n}", None
    for name, side in {"riskbench": ours, **peers}.items():
        try:
            seconds, peak, predictions = in_a_process(side, n, seed)
        except BrokenProcessPool:
            if side is not scikit_learn:
                raise
            # With the AVX-512 kernels of SciPy's OpenBLAS, a Cholesky of this size can crash.
            yield row(case, name, 1, "crashes, before a run with OpenBLAS's AVX2 kernels", 1)
            seconds, peak, predictions = in_a_process(side, n, seed, OPENBLAS_CORETYPE="Haswell")
        yield row(case, name, 1, "seconds", seconds)
        yield row(case, name, 1, "peak MB, with Python's", peak)
        if first is None:
            first = predictions
            continue
        gap = np.abs(predictions - first).max() / np.abs(first).max()
        assert gap < 1e-5, f"{name}'s predictions differ by {gap}"
        yield row(case, name, 1, "difference in predictions", gap)


def fixed(seed: int) -> Iterator[Row]:
    cholesky: dict[str, Side] = {"our Cholesky": partial(ours, solver="cholesky")}
    yield from race(16384, seed, cholesky | {"scikit-learn": scikit_learn})
    yield from race(32768, seed, cholesky)
    yield from race(2**17, seed, {})


def matrix_free(seed: int) -> Iterator[Row]:
    peers = {"KeOps": keops_sums, "JAX": jax_sums}
    yield from race(8192, seed, {name: partial(by_iteration, sums=s) for name, s in peers.items()})


def student(seed: int) -> Iterator[Row]:
    from adam import time_to_the_limit

    yield from time_to_the_limit(seed)


if __name__ == "__main__":
    main("solvers", {"fixed": fixed, "matrix-free": matrix_free, "student": student})
