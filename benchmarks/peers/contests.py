"""The work that is timed, with each peer set up as well as we know how."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from himalaya.kernel_ridge import KernelRidgeCV
from sklearn.kernel_ridge import KernelRidge
from sklearn.neighbors import KNeighborsRegressor
from statsmodels.nonparametric.kernel_regression import KernelReg

import riskbench
from riskbench import _core

THREADS = 2
PROBLEM = riskbench.Problem(d=10)
QUERIES = PROBLEM.test_inputs(4096)


def same_answer(ours: Any, theirs: Any, tolerance: float = 1e-6) -> str:
    gap = np.abs(ours - theirs).max() / np.abs(ours).max()
    if not gap <= tolerance:
        raise AssertionError(f"the answers differ by {gap:.1e}, so their times do not compare")
    return f"answers differ by {gap:.0e}"


def no_worse_risk(ours: Any, theirs: Any) -> str:
    own, other = (np.mean((answer - PROBLEM.target(QUERIES)) ** 2) for answer in (ours, theirs))
    if not own <= 1.005 * other:
        raise AssertionError(f"our risk, {own}, is above the peer's, {other}")
    return f"risk {own:.6f} against {other:.6f}"


@dataclass
class Contest:
    work: str
    ours: Callable[[], Any]
    peers: dict[str, Callable[[], Any]]
    check: Callable[[Any, Any], str] = same_answer
    self_timed: dict[str, Callable[[], float]] = field(default_factory=dict)
    repeats: int = 1  # how many times one call does the work


def predictions(model: Any, x: Any, y: Any) -> Callable[[], Any]:
    return lambda: model.fit(x, y).predict(QUERIES)


def ntk(a: Any, b: Any) -> Any:
    """(2 t (π - φ) + sin φ) / π for unit rows: in place, and in blocks that fit the cache."""
    gram = a @ b.T
    if a is b:
        np.fill_diagonal(gram, 1)
    for t in np.array_split(gram, len(gram) // 8):
        np.clip(t, -1, 1, out=t)
        sine = np.sqrt(1 - t * t)
        t *= np.arccos(-t)
        t *= 2 / np.pi
        t += sine / np.pi
    return gram


def with_ntk(model: Any, x: Any, y: Any) -> Callable[[], Any]:
    return lambda: model.fit(ntk(x, x), y).predict(ntk(QUERIES, x))


def kernel_ridge(kernel: str) -> Contest:
    x, y = PROBLEM.sample(4096)
    if kernel == "ntk":
        ours = riskbench.KRR(kernel="ntk", ridge=0.1, threads=THREADS)
        peer = with_ntk(KernelRidge(alpha=0.1, kernel="precomputed"), x, y)
    else:
        ours = riskbench.KRR(kernel="rbf", gamma=0.5, ridge=0.1, threads=THREADS)
        peer = predictions(KernelRidge(alpha=0.1, kernel="rbf", gamma=0.5), x, y)
    matrix = np.asfortranarray(ntk(x, x) + 0.1 * np.eye(len(x)))
    cholesky = {"a bare Cholesky": lambda: _core.cholesky_seconds(matrix, THREADS)}
    return Contest(
        f"kernel ridge, {kernel}, n = 4096",
        predictions(ours, x, y),
        {"scikit-learn": peer},
        self_timed=cholesky,
    )


def tuned_kernel_ridge() -> Contest:
    x, y = PROBLEM.sample(4096)
    ridges = np.logspace(-3, 1, 33)

    def leave_one_out() -> Any:
        values, vectors = np.linalg.eigh(ntk(x, x))
        inverses = 1 / (values[:, None] + ridges)
        alphas = vectors @ (inverses * (vectors.T @ y)[:, None])
        errors = ((alphas / (vectors**2 @ inverses)) ** 2).mean(axis=0)
        return ntk(QUERIES, x) @ alphas[:, errors.argmin()]

    peers = {
        "NumPy, eigendecomposition": leave_one_out,
        "himalaya, 5-fold": with_ntk(
            KernelRidgeCV(alphas=ridges, kernel="precomputed", warn=False), x, y
        ),
    }
    return Contest(
        "the same, ntk, ridge tuned",
        predictions(riskbench.KRR(bias=0, intercept=False, threads=THREADS), x, y),
        peers,
        no_worse_risk,
    )


def tuned_filter() -> Contest:
    x, y = PROBLEM.sample(2048)
    times = np.logspace(-2, 3, 41)

    def shortcut() -> Any:
        """Residual over 1 - leverage, which is quicker than our exact leave-one-out error."""
        values, vectors = np.linalg.eigh(ntk(x, x))
        left = np.exp(-np.outer(values, times)) + 1e-300
        along = vectors.T @ y
        errors = ((vectors @ (left * along[:, None]) / (vectors**2 @ left)) ** 2).mean(axis=0)
        return ntk(QUERIES, x) @ (vectors @ ((1 - left[:, errors.argmin()]) * along / values))

    matrix = np.asfortranarray(ntk(x, x))
    return Contest(
        "gradient flow, tuned, n = 2048",
        predictions(riskbench.Spectral(filter="flow", threads=THREADS), x, y),
        {"NumPy": shortcut},
        no_worse_risk,
        {"a bare eigendecomposition": lambda: _core.eigensystem_seconds(matrix, THREADS)},
    )


def nearest_neighbours() -> Contest:
    x, y = PROBLEM.sample(65536)
    peers = {
        f"scikit-learn, {algorithm}": predictions(
            KNeighborsRegressor(16, algorithm=algorithm, n_jobs=THREADS), x, y
        )
        for algorithm in ("brute", "kd_tree", "ball_tree")
    }
    return Contest(
        "k-NN, n = 65536, k = 16", predictions(riskbench.KNN(k=16, threads=THREADS), x, y), peers
    )


def nadaraya_watson() -> Contest:
    x, y = PROBLEM.sample(4096)
    h = 0.22

    def vectorised(block: int) -> Any:
        # exp(-|x - q|²/2h²) is exp(<x, q>/h²) times a factor for x, and one for q that cancels.
        columns = (
            np.column_stack([y, np.ones(len(y))])
            * np.exp(-(x**2).sum(axis=1) / (2 * h**2))[:, None]
        )
        sums = []
        for part in np.array_split(QUERIES / h**2, len(QUERIES) // block):
            weights = part @ x.T
            sums.append(np.exp(weights, out=weights) @ columns)
        total = np.vstack(sums)
        return total[:, 0] / total[:, 1]

    peers: dict[str, Callable[[], Any]] = {
        "NumPy, whole": partial(vectorised, len(QUERIES)),
        "NumPy, in blocks": partial(vectorised, 32),
        "statsmodels": lambda: KernelReg(y, x, "c" * 10, "lc", [h] * 10).fit(QUERIES)[0],
    }
    ours = riskbench.NadarayaWatson(bandwidth=h, threads=THREADS)
    return Contest("Nadaraya-Watson, n = 4096", predictions(ours, x, y), peers)


def langevin_step() -> Contest:
    """The noise differs, so the sides are compared by their gradient at one point."""
    x, y = PROBLEM.sample(1024)
    steps, clip, decay, eta, beta = 20000, 2.0, 1e-4, 1.0, 8000.0
    columns, labels = jnp.asarray(x.T, jnp.float32), jnp.asarray(y, jnp.float32)
    start = np.random.default_rng(0).standard_normal(110, np.float32)

    def objective(theta: Any) -> Any:
        clipped = clip * jnp.tanh(theta * jnp.abs(theta) / (2 * clip))
        outputs = clipped[100:] @ jax.nn.relu(clipped[:100].reshape(10, 10) @ columns)
        return jnp.mean((outputs - labels) ** 2) / 2 + decay * jnp.sum(theta**2)

    def run(theta: Any) -> Any:
        noise = jnp.sqrt(2 * eta / beta) * jax.random.normal(jax.random.key(0), (steps, 110))
        end, _ = jax.lax.scan(
            lambda now, kick: (now - eta * jax.grad(objective)(now) + kick, None), theta, noise
        )
        return end

    def same_gradient(*_: Any) -> str:
        gradient = _core.langevin_objective(x, y, start, clip, decay)[1]
        return same_answer(gradient, np.asarray(jax.grad(objective)(start)), 1e-4)

    compiled = jax.jit(run)
    student = riskbench.Student(
        preset="plain",
        phase1_steps=steps,
        phase1_step_size=eta,
        inverse_temperature=beta,
        weight_decay=decay,
        clip=clip,
        phase2_steps=0,
        threads=THREADS,
    )
    peers = {"JAX, jitted scan": lambda: compiled(start).block_until_ready()}
    return Contest(
        "a Langevin step, 1024 points",
        lambda: student.fit(x, y),
        peers,
        same_gradient,
        repeats=steps,
    )


CONTESTS: dict[str, Callable[[], Contest]] = {
    "langevin": langevin_step,
    "ntk": partial(kernel_ridge, "ntk"),
    "rbf": partial(kernel_ridge, "rbf"),
    "tuned": tuned_kernel_ridge,
    "spectral": tuned_filter,
    "knn": nearest_neighbours,
    "nadaraya-watson": nadaraya_watson,
}
