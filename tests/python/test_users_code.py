"""Contestants, targets and kernels as people write them: what was fingerprinted is what runs."""

import sys
from pathlib import Path

import numpy as np
import pytest
import support
from sklearn.gaussian_process.kernels import Matern
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from support import cells_run, on_linux, table

import riskbench
from riskbench import _libraries
from riskbench._fingerprint import fingerprint

STUDY = {"n": [24], "replicates": 3, "measured_floor": 0, "problem": {"d": 3}}
COMMAND = [sys.executable, "-m", "riskbench"]

SCRIPT = """
import abc, dataclasses, enum, functools, logging, random, sys, typing
import numpy as np, pandas as pd, riskbench, scipy.stats
from numpy.random import default_rng, normal
from sklearn.base import BaseEstimator
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV, KFold, RandomizedSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

log = logging.getLogger("mine")
shared = default_rng(1)
bell = scipy.stats.norm(0, 2)
weights = pd.Series([1.0, 2.0, 3.0])

class Kind(enum.Enum):
    SMALL = 0.1

class Level(abc.ABC):
    scale: float
    def fit(self, x: np.ndarray, y: np.ndarray) -> typing.Self:
        log.debug("fitting")
        self.level = y.mean() + self.shift()
        return self
    def predict(self, x):
        return np.full(len(x), self.level)
    @abc.abstractmethod
    def shift(self) -> float: ...

@dataclasses.dataclass
class Holding(Level, BaseEstimator):
    rng: np.random.Generator = dataclasses.field(default_factory=lambda: default_rng(0))
    kind: Kind | None = Kind.SMALL
    def shift(self):
        return self.kind.value * self.rng.normal()

class Drawing(Level):
    @functools.cached_property
    def size(self):
        return 0.1
    def shift(self):
        return self.size * (shared.normal() + normal() + random.random() + bell.rvs())

grid, law = {"alpha": np.logspace(-3, 1, 6)}, {"alpha": scipy.stats.loguniform(1e-3, 9)}
contestants = {
    "holding": Holding(),
    "drawing": Drawing(),
    "pipeline": make_pipeline(FunctionTransformer(lambda x: x**2), StandardScaler(), KernelRidge()),
    "grid": GridSearchCV(KernelRidge(), grid, cv=KFold(2, shuffle=True), n_jobs=2),
    "random": RandomizedSearchCV(KernelRidge(), law, n_iter=2, cv=2),
}
def target(x):
    shift = default_rng(3).normal()
    return scipy.stats.norm.cdf(x @ weights.to_numpy()) + bell.pdf(x[:, 0]) + shift
study = {"n": [24], "replicates": 3, "measured_floor": 0, "problem": {"d": 3}}
riskbench.run(study, contestants, target=target, out=sys.argv[1], threads=int(sys.argv[2]))
"""

JAX = """
import jax, jax.numpy as jnp, riskbench
key = jax.random.key(0)
@jax.jit
def solve(x, y):
    return jnp.linalg.solve(x.T @ x + 0.1 * jnp.eye(x.shape[1]), x.T @ y)
slope = jax.vmap(jax.grad(lambda w, row: jax.nn.softplus(w @ row)), (None, 0))
class Linear:
    def fit(self, x, y):
        self.w = solve(x, y) + 1e-3 * jax.random.normal(key, x.shape[1:])
    def predict(self, x):
        return x @ self.w + 0 * slope(self.w, x)[:, 0]
study = {"n": [24], "replicates": 2}
riskbench.run(study, {"jax": Linear()}, target=lambda x: jnp.tanh(x[:, 0]), threads=1)
"""


def python(code, *arguments, **options):
    return support.riskbench("-c", code, *arguments, program=[sys.executable], **options)


def test_ordinary_code_runs_is_not_refitted_and_gives_the_same_risks_on_any_workers():
    assert "cannot tell" not in python(SCRIPT, "out", 1).stderr
    assert len(support.risks()) == 15
    assert cells_run(python(SCRIPT, "out", 1)) == 0
    python(SCRIPT, "other", 2)
    assert support.risks("other") == support.risks()


def test_jax_runs_and_is_refitted_only_after_an_edit():
    pytest.importorskip("jax")
    assert "cannot tell" not in python(JAX).stderr
    assert len(support.risks()) == 2
    assert cells_run(python(JAX)) == 0
    assert cells_run(python(JAX.replace("0.1 *", "0.2 *"))) == 2


def test_a_version_takes_the_place_of_the_code():
    def make(text):
        return lambda x: eval(text)

    assert fingerprint(make("1"), version=1) == fingerprint(make("2"), version=1)
    assert fingerprint(make("1"), version=1) != fingerprint(make("1"), version=2)
    assert fingerprint(Ridge(1), version=1) != fingerprint(Ridge(2), version=1)
    assert "?" not in fingerprint(make("1"), version=1)


def test_debians_packages_are_libraries():
    assert _libraries.is_installed("/usr/lib/python3/dist-packages/numpy/__init__.py")
    assert not _libraries.is_installed("/home/me/my-site-packages-notes/mine.py")


class Centring(Ridge):
    def predict(self, x):
        return super().predict(x - x.mean(0))


def test_what_a_reader_of_the_risks_must_know_is_in_the_warnings():
    contestants = {
        "lasso": Lasso(1e-9, max_iter=1),
        "centring": Centring(),
        "sound": make_pipeline(riskbench.KRR(ridge=1)),
    }
    riskbench.run(STUDY, contestants, threads=1)
    said = {row["label"]: row["warning"] for row in table("warnings")}
    assert "ConvergenceWarning" in said.pop("lasso")
    assert "depends on the other points" in said.pop("centring")
    assert said == {}
    refusal = support.riskbench("export", "out", "--label=lasso", "--n=24", status=2).stderr
    assert "--plugin" in refusal


def median_rbf(x, z):
    squares = ((x[:, None] - z) ** 2).sum(2)
    return np.exp(-squares / np.median(squares))


@pytest.mark.parametrize(
    "model",
    [
        riskbench.KRR(),
        riskbench.KRR(ridge=1e-3),
        riskbench.KRR(ridge=50, solver="cg"),
        riskbench.Nystrom(),
    ],
    ids=repr,
)
@pytest.mark.parametrize(
    ("kernel", "cause"),
    [
        (median_rbf, "depends on the others"),
        (lambda x, z: np.tanh(x @ z.T + 0.5), "not positive semi-definite"),
    ],
)
def test_a_function_that_is_no_kernel_is_refused_with_the_cause(model, kernel, cause):
    with pytest.raises(riskbench.InputError, match=cause):
        model.set_params(kernel=kernel).fit(*riskbench.Problem(d=5).sample(300))


def test_a_target_that_depends_on_its_batch_is_refused():
    with pytest.raises(riskbench.InputError, match="depends on the other points"):
        riskbench.run(
            STUDY | {"estimator": {"name": "knn"}}, target=lambda x: x[:, 0] / x[:, 0].std()
        )


def test_scikit_learns_kernels_are_kernels():
    x, y = riskbench.Problem(d=3).sample(40)
    theirs = KernelRidge(kernel="precomputed", alpha=0.1).fit(Matern()(x), y).predict(Matern()(x))
    assert riskbench.KRR(kernel=Matern(), ridge=0.1).fit(x, y).predict(x) == pytest.approx(theirs)
    assert riskbench.run(STUDY, {"it": riskbench.KRR(kernel=Matern())}, threads=1).runs[
        "status"
    ] == 3 * ["ok"]


def test_infinity_and_none_in_a_study():
    with pytest.raises(riskbench.InputError, match=r"study\['timeout'\].*inf: must be"):
        riskbench.theory(STUDY | {"timeout": float("inf")})
    assert riskbench.theory(
        STUDY | {"timeout": None, "problem": {"d": 3, "m": None}}
    ) == riskbench.theory(STUDY)


PLUGIN = """
import ctypes, numpy as np, riskbench
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.model_selection import GridSearchCV
class Inner(RegressorMixin, BaseEstimator):
    def __init__(self, level=0):
        self.level = level
    def fit(self, x, y):
        return self
    def predict(self, x):
        return np.full(len(x), self.level)
@riskbench.estimator("outer")
class Outer:
    def fit(self, x, y):
        GridSearchCV(Inner(), {"level": [0, 1]}, cv=2, n_jobs=2).fit(x, y)
        self.threads = ctypes.CDLL("./openmp.so").omp_get_max_threads()
    def predict(self, x):
        return np.full(len(x), float(self.threads))
"""


@on_linux
def test_a_plugin_may_use_n_jobs_and_a_late_openmp_gets_one_thread():
    loaded = [line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()]
    Path("openmp.so").write_bytes(
        Path(next(name for name in loaded if "gomp" in name)).read_bytes()
    )
    Path("mine.py").write_text(PLUGIN)
    study = "n = [20]\nreplicates = 1\n[problem]\ntarget = 'polynomial'\npowers = [0, 1e-12]\n"
    study += "[[estimator]]\nname = 'outer'"
    support.run(study, "--plugin", "mine.py", program=COMMAND)
    assert float(table("runs")[0]["excess_risk"]) == pytest.approx(1, abs=1e-3)
