"""Each linear estimator's least mean risk over its fixed settings, by NumPy alone.

An estimator is a grid of *shapes*, such as a kernel's widths. One computation gives a shape's risk
on a sample at every value of the other options, such as the ridge and the intercept.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np
import scipy.linalg
from scipy.spatial.distance import cdist

from problems import Array, Problem, Sample

Kernel = Callable[[Array, Array], Array]
Shape = Callable[[Sample, Sample], Array]  # from the sample and the test points, to risks

RIDGES = np.logspace(-11, 2, 53)  # over n k(x, x)


def distances2(x: Array, z: Array) -> Array:
    x, z = x - z.mean(axis=0), z - z.mean(axis=0)
    return np.maximum(np.sum(x**2, axis=1)[:, None] + np.sum(z**2, axis=1) - 2 * x @ z.T, 0)


def of_distance(name: str, gamma: float, x: Array, z: Array) -> Array:
    if name == "rbf":
        return np.exp(-np.minimum(gamma * distances2(x, z), 300))
    s = np.minimum(gamma * cdist(x, z), 150)
    return np.exp(-s) if name == "laplace" else (1 + 3**0.5 * s) * np.exp(-(3**0.5) * s)


def of_angle(name: str, bias: float, x: Array, z: Array) -> Array:
    lengths = np.outer(*(np.sqrt(np.sum(u**2, axis=1) + bias**2) for u in (x, z)))
    t = np.clip((x @ z.T + bias**2) / lengths, -1, 1)
    step = 1 - np.arccos(t) / np.pi
    if name == "arccos0":
        return step
    return lengths * (np.sqrt(1 - t**2) / np.pi + (2 if name == "ntk" else 1) * t * step) + bias**2


def kernels(problem: Problem) -> dict[str, list[Kernel]]:
    x = problem.test.x
    distance, length = np.sqrt(2 * x.var(axis=0).sum()), np.sqrt(np.mean(np.sum(x**2, axis=1)))
    biases = [0, *length * 3.0 ** np.arange(-3, 4)]
    gammas = {
        "rbf": 2.0 ** np.arange(-12, 15) / distance**2,
        "laplace": 2.0 ** np.arange(-8, 8) / distance,
        "matern": 2.0 ** np.arange(-8, 8) / distance,
    }
    return {
        **{name: [partial(of_distance, name, g) for g in grid] for name, grid in gammas.items()},
        **{name: [partial(of_angle, name, b) for b in biases] for name in ("ntk", "arccos1")},
        "arccos0": [partial(of_angle, "arccos0", 0)],
        "linear": [lambda x, z: x @ z.T],
        "dot-power": [lambda x, z: (1 + x @ z.T) ** 2],
    }


def mean_squares(predictions: Array, test: Sample) -> Array:
    return np.mean((predictions - test.y[:, None]) ** 2, axis=0)


def ridge_risks(gram: Array, cross: Array, sample: Sample, test: Sample) -> Array:
    """Without an intercept, and then with one: b = 1ᵀPy / 1ᵀP1, for P = (K + λI)⁻¹."""
    ridges = RIDGES * np.trace(gram)
    values, vectors = scipy.linalg.eigh(gram, driver="evd")
    inverse = 1 / (np.maximum(values, 0)[:, None] + ridges)
    mean = sample.y.mean()
    of_labels = vectors @ ((vectors.T @ (sample.y - mean))[:, None] * inverse)
    of_ones = vectors @ (vectors.sum(axis=0)[:, None] * inverse)
    fitted, constant = cross @ of_labels, cross @ of_ones
    b = of_labels.sum(axis=0) / of_ones.sum(axis=0)
    return mean_squares(
        np.hstack([fitted + mean * constant, mean + b + fitted - b * constant]), test
    )


def kernel_ridge(kernel: Kernel, sample: Sample, test: Sample) -> Array:
    return ridge_risks(kernel(sample.x, sample.x), kernel(test.x, sample.x), sample, test)


def feature_ridge(features: Callable[[Array], Array], sample: Sample, test: Sample) -> Array:
    phi, queries = features(sample.x), features(test.x)
    if len(phi) <= phi.shape[1]:
        return ridge_risks(phi @ phi.T, queries @ phi.T, sample, test)
    risks = []
    for centre, mean in [(0, 0), (phi.mean(axis=0), sample.y.mean())]:
        values, vectors = scipy.linalg.eigh((phi - centre).T @ (phi - centre), driver="evd")
        moments = vectors.T @ ((phi - centre).T @ (sample.y - mean))
        beta = vectors @ (moments[:, None] / (values[:, None] + RIDGES * np.sum(phi**2)))
        risks.append(mean_squares(mean + (queries - centre) @ beta, test))
    return np.concatenate(risks)


def own_stream(sample: Sample) -> np.random.Generator:
    return np.random.default_rng(np.frombuffer(sample.y[:4].tobytes(), np.uint32))


def random_features(sample: Sample, test: Sample) -> Array:
    w = own_stream(sample).normal(size=(sample.x.shape[1], 1024))
    return feature_ridge(lambda x: np.maximum(x @ w, 0), sample, test)


def nystrom(kernel: Kernel, sample: Sample, test: Sample) -> Array:
    centres = own_stream(sample).permutation(sample.x)[:2048]
    values, vectors = scipy.linalg.eigh(kernel(centres, centres), driver="evd")
    kept = values > 1e-13 * values[-1]
    root = vectors[:, kept] / np.sqrt(values[kept])
    return feature_ridge(lambda x: kernel(x, centres) @ root, sample, test)


def neighbours(sample: Sample, test: Sample) -> Array:
    """At every k. Points that tie for the last place share its weight."""
    distances = cdist(test.x, sample.x, "sqeuclidean")
    order = np.argsort(distances, axis=1)
    ranked = np.take_along_axis(distances, order, axis=1)
    is_new = np.diff(ranked, axis=1, prepend=-1) > 1e-12 * ranked
    tie = np.cumsum(is_new) - 1
    shared = (np.bincount(tie, sample.y[order].ravel()) / np.bincount(tie))[tie]
    sums = np.cumsum(shared.reshape(order.shape), axis=1)
    return mean_squares(sums / np.arange(1, len(sample.y) + 1), test)


def local(plane: bool, h: float, sample: Sample, test: Sample) -> Array:
    """Nadaraya-Watson; or with a `plane`, local-linear regression at its default ridge."""
    x, queries = sample.x - sample.x.mean(axis=0), test.x - sample.x.mean(axis=0)
    distances = distances2(queries, x)
    w = np.exp(-np.minimum((distances - distances.min(axis=1, keepdims=True)) / (2 * h**2), 300))
    w /= w.sum(axis=1, keepdims=True)
    predictions = w @ sample.y
    if plane:
        n, d = x.shape
        means = w @ x
        covariances = (w @ (x[:, :, None] * x[:, None, :]).reshape(n, -1)).reshape(-1, d, d)
        covariances += 1e-3 * h**2 * np.eye(d) - means[:, :, None] * means[:, None, :]
        moments = w @ (x * sample.y[:, None]) - means * predictions[:, None]
        slopes = np.linalg.solve(covariances, moments[:, :, None])[:, :, 0]
        predictions += np.sum(slopes * (queries - means), axis=1)
    return mean_squares(predictions[:, None], test)


def least_risks(problem: Problem, shapes: Sequence[Shape], stride: int = 2) -> Array:
    """Each replicate's risk at the one setting whose mean is least.

    Shapes `stride` apart are compared on one replicate. From the best, it moves to a neighbour
    for as long as that lowers the mean: over all replicates up to n = 500, and over fewer above,
    where risks vary less and cost more.
    """

    @cache
    def risks(shape: int, replicate: int) -> Array:
        return shapes[shape](problem.samples[replicate], problem.test)

    def table(shape: int, replicates: int) -> Array:
        return np.array([risks(shape, replicate) for replicate in range(replicates)])

    def best_of(candidates: Sequence[int], replicates: int) -> int:
        return min(candidates, key=lambda shape: table(shape, replicates).mean(axis=0).min())

    compared = int(np.clip(problem.replicates * (500 / problem.n) ** 2, 2, problem.replicates))
    best, last = best_of(range(0, len(shapes), stride), 1), None
    while best != last:
        near = [shape for shape in (best, best - 1, best + 1) if 0 <= shape < len(shapes)]
        best, last = best_of(near, compared), best
    found = table(best, problem.replicates)
    return found[:, found.mean(axis=0).argmin()]


def in_hindsight(problem: Problem, name: str) -> Array:
    """For a kernel's name, or that of a linear estimator that is not kernel ridge."""
    if name in ("nadaraya-watson", "local-linear"):
        widths = np.sqrt(2 * problem.test.x.var(axis=0).sum()) * 1.25 ** np.arange(-28, 14)
        return least_risks(problem, [partial(local, name == "local-linear", h) for h in widths], 4)
    if name == "nystrom":
        return least_risks(problem, [partial(nystrom, k) for k in kernels(problem)["ntk"]])
    if name in ("knn", "random-features"):
        return least_risks(problem, [neighbours if name == "knn" else random_features])
    return least_risks(problem, [partial(kernel_ridge, k) for k in kernels(problem)[name]])
