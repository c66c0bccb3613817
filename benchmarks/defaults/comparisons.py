"""On one problem, each estimator at its defaults against its best fixed setting in hindsight."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from measure import Entry, Measured, measure

from problems import Array, Problem

Row = dict[str, Any]
Hindsight = Callable[[Problem, str], Array]  # as hindsight.in_hindsight

KERNELS = ["ntk", "rbf", "laplace", "matern", "arccos1", "arccos0", "linear", "dot-power"]
OTHER_LINEAR = ["knn", "nadaraya-watson", "local-linear", "nystrom", "random-features"]
AUTO = "krr, auto"
GRID_SEARCH = "GridSearchCV, rbf"
LEARNERS = ["mlp", "rfm", "mlp-rfm", "index", "searching student"]
# These are compared with predicting the mean alone.
WITHOUT_GRID = ["student", "network", "total-variation"]


def row(problem: Problem, label: str, found: Measured, best: Array | None) -> Row:
    """The ratios, each with a 95% interval from a bootstrap over the replicates."""
    of_mean = np.array([np.mean((s.y.mean() - problem.test.y) ** 2) for s in problem.samples])
    count = problem.replicates
    again = np.random.default_rng(0).integers(count, size=(2000, count))

    def ratio(name: str, below: Array, added: float) -> Row:
        resampled = (found.risks[again].mean(axis=1) + added) / (below[again].mean(axis=1) + added)
        low, high = np.quantile(resampled, [0.025, 0.975], method="nearest")
        value = (found.risks.mean() + added) / (below.mean() + added)
        return {name: value, f"{name}_low": low, f"{name}_high": high}

    return (
        problem.describe()
        | {"estimator": label, "risk": found.risks.mean(), "seconds": found.seconds.mean()}
        | ratio("over_mean", of_mean, 0)
        | ({} if best is None else ratio("ratio", best, problem.noise_sd**2 / problem.n))
    )


def grid_search(problem: Problem) -> Any:
    """RBF ridge as people tune it: centred labels, five folds, and 6 widths by 6 ridges."""
    from sklearn.compose import TransformedTargetRegressor
    from sklearn.kernel_ridge import KernelRidge
    from sklearn.model_selection import GridSearchCV, GroupKFold
    from sklearn.preprocessing import StandardScaler

    unit = 1 / problem.samples[0].x.var(axis=0).sum()
    grid = {
        "regressor__gamma": unit * np.logspace(-2.5, 1.25, 6),
        "regressor__alpha": np.logspace(-6, 1.5, 6),
    }
    model = TransformedTargetRegressor(
        KernelRidge(kernel="rbf"), transformer=StandardScaler(with_std=False), check_inverse=False
    )
    folds = GroupKFold(5) if problem.inputs == "groups" else 5
    return GridSearchCV(model, grid, cv=folds, scoring="neg_mean_squared_error")


def linear_rows(problem: Problem, hindsight: Hindsight, with_peer: bool = True) -> Iterator[Row]:
    """Hindsight costs n³. So a problem of over 1024 rows takes only some estimators, in turn."""
    turn = problem.number // 10
    kernels, others = KERNELS, OTHER_LINEAR
    if problem.n > 1024:
        kernels, others = [KERNELS[turn % 3]], [OTHER_LINEAR[turn % 5]]
    if 2048 < problem.n < 4096:  # where Nyström's centres are no longer all the rows
        others = ["nystrom"] if problem.n < 3000 else ["random-features"]
    if problem.d > 30:  # a plane at each test point costs d³
        others = [name for name in others if name != "local-linear"]
    filtered = kernels[problem.number % min(len(kernels), 3)]

    # Each label's entry, and the name of its hindsight. With every row a centre, nystrom is krr.
    plan: dict[str, tuple[Entry, str]] = {
        f"krr, {kernel}": ({"name": "krr", "kernel": kernel}, kernel) for kernel in kernels
    }
    for name in others:
        plan[name] = ({"name": name}, "ntk" if name == "nystrom" and problem.n <= 2048 else name)
    if problem.n <= 2048:
        plan["spectral"] = ({"name": "spectral", "kernel": filtered}, filtered)
    entries = {label: entry for label, (entry, _) in plan.items()}
    best = {label: hindsight(problem, name) for label, (_, name) in plan.items()}
    peers = {}
    if kernels == KERNELS:
        entries |= {AUTO: {"name": "krr", "kernel": "auto"}}
        entries |= {"total-variation": {"name": "total-variation"}}
        best[AUTO] = min((best[f"krr, {kernel}"] for kernel in kernels), key=np.mean)
        if with_peer and problem.number % 4 == 0:
            peers[GRID_SEARCH], best[GRID_SEARCH] = grid_search(problem), best["krr, rbf"]
    for label, found in measure(problem, entries, peers).items():
        yield row(problem, label, found, best.get(label))


def learner_grids(problem: Problem) -> dict[str, tuple[Entry, Entry]]:
    """Each learner at its defaults, and the lists of fixed values that replace them."""
    student = {"name": "student", "width": "search", "biases": problem.needs_biases}
    machines = {"kernel": ["rbf", "laplace"]}
    networks = {"activation": ["relu", "silu"], "weight_decay": [1e-5, 1e-3, 3e-2]}
    if problem.inputs in ("power-law", "unequal scales", "rare categories"):
        networks |= {"scaling": ["columns", "shared"]}
    return {
        "mlp": ({"name": "mlp"}, {"scaling": "columns", "learning_rate": 0.02} | networks),
        "rfm": ({"name": "rfm"}, machines | {"rounds": [1, 4]}),
        "mlp-rfm": ({"name": "mlp-rfm"}, machines | {"rounds": 1}),
        "index": ({"name": "index"}, {"directions": [1, 2]}),
        "searching student": (student, {"width": [1, 2, 3, 6]}),
    }


def learner_rows(problem: Problem, hindsight: Hindsight) -> Iterator[Row]:
    grids = learner_grids(problem)
    entries = {label: entry for label, (entry, _) in grids.items()}
    entries |= {f"fixed {label}": entry | grid for label, (entry, grid) in grids.items()}
    if not problem.needs_biases:
        entries |= {name: {"name": name} for name in ("student", "network")}
    found = measure(problem, entries)
    # With no rounds or no directions, these are kernel ridge.
    ridges = {"rfm": ["rbf", "laplace"], "index": ["rbf"]}
    for label in [*grids, *(name for name in WITHOUT_GRID if name in found)]:
        fixed = [one.risks for name, one in found.items() if name.startswith(f"fixed {label} ")]
        fixed += [hindsight(problem, kernel) for kernel in ridges.get(label, [])]
        yield row(problem, label, found[label], min(fixed, key=np.mean) if fixed else None)
