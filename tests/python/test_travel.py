"""Users' code reaches the workers as it is loaded, with its settings, its seeds and its files."""

import ctypes.util
import importlib
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
import sklearn
import support
from sklearn.base import BaseEstimator
from sklearn.kernel_approximation import RBFSampler
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold
from sklearn.pipeline import make_pipeline
from support import cells_run

import riskbench

STUDY = {"n": [24], "replicates": 3, "measured_floor": 0, "problem": {"d": 3}}
CONSTANT = """
import numpy as np
{top}
class Constant:
    def fit(self, x, y):
        {fit}
    def predict(self, x):
        return np.full(len(x), float(self.level))
"""


@pytest.fixture
def load(monkeypatch):
    """Writes modules, and imports the one that has the contestant."""
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write_and_import(fit, top="", **others):
        for name, text in (others | {"mine": CONSTANT.format(top=top, fit=fit)}).items():
            path = Path(name.replace("_in_", "/") + ".py")
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
        importlib.invalidate_caches()
        return importlib.import_module("mine")

    yield write_and_import
    for name in ("mine", "kit", "kit.extra", "runlog", "config", "trainer"):
        sys.modules.pop(name, None)


def levels(contestants, study=STUDY, **options):
    """On a target of 0, the risk of a constant is its square."""
    runs = riskbench.run(
        study, contestants, target=lambda x: 0 * x[:, 0], threads=1, **options
    ).runs
    found = {}
    for label, risk, message in zip(
        runs["label"], runs["excess_risk"], runs["message"], strict=True
    ):
        found.setdefault(label, []).append(message if risk is None else np.sqrt(risk))
    return found


def level_of(contestant, **options):
    (level,) = set(levels({"it": contestant}, **options)["it"])
    return level


def test_a_module_runs_as_it_is_loaded_and_not_as_its_file_is(load):
    fit = "from kit import extra; self.level = LEVEL + extra.SHIFT"
    mine = load(fit, "LEVEL = 1", kit_in___init__="", kit_in_extra="SHIFT = 0")
    importlib.import_module("kit.extra")
    mine.LEVEL = 100
    assert level_of(mine.Constant()) == 100
    mine.LEVEL = 1
    Path("mine.py").write_text(Path("mine.py").read_text().replace("LEVEL +", "7 +"))
    Path("kit/extra.py").write_text("SHIFT = 20")
    assert level_of(mine.Constant()) == 1
    assert level_of(importlib.reload(mine).Constant()) == 7


def test_a_late_import_is_left_to_the_fit_and_sees_the_modules_that_are_loaded(load):
    fit = "import trainer; self.level = trainer.level()"
    trainer = "import config\ndef level(): return config.LEVEL"
    mine = load(fit, trainer=trainer, config="LEVEL = 1")
    importlib.import_module("config").LEVEL = 2
    assert level_of(mine.Constant()) == 2
    assert "trainer" not in sys.modules
    Path("trainer.py").write_text(trainer + " + 10")
    assert level_of(mine.Constant()) == 12


def test_the_functions_of_a_module_share_its_globals(load):
    config = "import functools\nLEVEL = 1\n@functools.cache\ndef level(): return LEVEL"
    mine = load(
        "config.LEVEL += 0 if config.LEVEL > 5 else 5; self.level = config.level()",
        "import config",
        config=config,
    )
    mine.config.LEVEL = 2
    assert level_of(mine.Constant()) == 7


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("fit", ["self.level = 3", "import mine; self.level = mine.LEVEL"])
def test_an_unused_import_is_not_run_again(load, fit):
    mine = load(fit, "import runlog\nLEVEL = 1", runlog="log = open('run.log', 'w')")
    mine.LEVEL = 3
    with mine.runlog.log as log:
        print("begun", file=log, flush=True)
        assert level_of(mine.Constant()) == 3
    assert Path("run.log").read_text() == "begun\n"


def test_a_global_that_cannot_be_pickled_is_made_again_from_its_file(load):
    top = f"import ctypes\nlib = ctypes.CDLL({ctypes.util.find_library('m')!r})\nSHIFT = 0\n"
    top += "lib.cbrt.restype = ctypes.c_double\nlib.cbrt.argtypes = [ctypes.c_double]"
    mine = load("self.level = lib.cbrt(8) + SHIFT", top)
    mine.SHIFT = 1
    assert level_of(mine.Constant()) == 3


def test_a_function_that_cannot_be_pickled_still_sees_the_globals_as_they_are_loaded(load):
    top = "import functools\nLEVEL = 1\n@functools.singledispatch\ndef level(x): return LEVEL"
    mine = load("self.level = level(0)", top)
    mine.LEVEL = 4
    with pytest.warns(UserWarning, match="cannot tell"):
        assert level_of(mine.Constant()) == 4


class Level(BaseEstimator):
    def __init__(self, find=None, held=None, n_jobs=None, seed=None):
        self.find, self.held, self.n_jobs, self.seed = find, held, n_jobs, seed

    def fit(self, x, y):
        self.level_ = self.find(self)

    def predict(self, x):
        return np.full(len(x), float(self.level_))


class Unloadable:
    def __reduce__(self):
        return (int, ("many",))

    def __deepcopy__(self, memo):
        return self


@pytest.mark.filterwarnings("ignore:riskbench cannot tell")
def test_a_contestant_that_cannot_travel_stops_no_other():
    contestants = {
        "library": Level(lambda _: 1, ctypes.CDLL(None)),
        "generator": Level(lambda _: 1, (i for i in [1])),
        "unloadable": Level(lambda _: 1, Unloadable()),
        "sound": Level(lambda _: 2),
    }
    with pytest.warns(UserWarning, match="(library|generator) is left to fail"):
        found = levels(contestants, STUDY | {"estimator": {"name": "knn"}})
    assert found["sound"] == [2] * 3
    assert max(found["knn"]) < 1
    assert "a ctypes library" in found["library"][0]
    assert "cannot be sent" in found["generator"][0]
    assert "could not load" in found["unloadable"][0]


READERS = {
    "open": ("self.level = open('pen' + str('alty')).read()", ""),
    "cached": (
        "self.level = read()",
        "from functools import cache\nread = cache(lambda: np.loadtxt(''.join(['pen', 'alty'])))",
    ),
    "native": (
        "self.level = subprocess.check_output(['/bin/cat', 'penalty'])",
        "import subprocess",
    ),
    "path": (
        "self.level = subprocess.check_output(['/bin/cat', FILE])",
        "import pathlib, subprocess\nFILE = pathlib.Path('penalty').absolute()",
    ),
}


@pytest.mark.parametrize("reader", READERS)
def test_only_the_cells_that_read_a_file_are_refitted_when_it_changes(load, capfd, reader):
    mine = load(*READERS[reader])

    def run(**options):
        found = levels({"it": mine.Constant(), "other": Level(lambda _: 9)}, **options)["it"]
        return found, capfd.readouterr().err

    Path("penalty").write_text("1")
    assert run()[0] == [1] * 3
    assert "6 done, 0 to run" in run()[1]
    Path("penalty").write_text("2")
    found, said = run()
    assert found == [2] * 3
    assert "3 stored cells will be refitted, because the file penalty has changed" in said
    Path("penalty").write_text("3")
    assert run(reuse=True)[0] == [2] * 3
    assert riskbench.load().runs["reused"].count(True) == 3


def test_a_file_that_appears_counts_and_one_that_the_fit_writes_does_not(load, capfd):
    fit = "print(1, file=open('fit.log', 'a')); self.level = os.path.exists('flag.txt')"
    mine = load(fit, "import os")
    assert level_of(mine.Constant()) == 0
    assert level_of(mine.Constant()) == 0
    assert "3 done, 0 to run" in capfd.readouterr().err
    Path("flag.txt").write_text("")
    assert level_of(mine.Constant()) == 1


PLUGIN = """
import numpy as np, riskbench
@riskbench.target("from-file")
def target(rng, d):
    level = np.loadtxt("level.txt")
    return lambda x: level * x[:, 0]
"""


def test_a_plugins_files_are_watched_and_an_outdated_cell_is_in_no_report():
    Path("mine.py").write_text(PLUGIN)
    study = "n = [9]\nreplicates = 2\n[problem]\ntarget = 'from-file'\n[[estimator]]\nname = 'knn'"

    def run(*flags):
        command = [sys.executable, "-m", "riskbench"]
        return support.run(
            study, "--plugin", "mine.py", "--set", "measured_floor=0", *flags, program=command
        )

    Path("level.txt").write_text("1")
    run()
    assert cells_run(run()) == 0
    Path("level.txt").write_text("2")
    assert "to run: 2" in run("--dry-run").stdout
    run("--shard", "1/2")
    Path("level.txt").write_text("3")
    assert "different versions of level.txt" in run("--shard", "2/2").stderr
    assert cells_run(run()) == 1


def test_a_fixed_seed_differs_between_replicates_wherever_it_is():
    shared = np.random.default_rng(0)
    contestants = {
        "seed": Level(lambda own: own.seed, seed=0),
        "folds": Level(lambda own: own.held.random_state, KFold(shuffle=True, random_state=0)),
        "grid": Level(
            lambda own: own.held["step"][0].random_state, {"step": [RBFSampler(random_state=0)]}
        ),
        "held": Level(lambda own: own.held.random(), np.random.RandomState(0)),
        "global": Level(lambda _: shared.random()),
    }
    found = levels(contestants)
    assert {label: len(set(own)) for label, own in found.items()} == dict.fromkeys(contestants, 3)
    assert levels(contestants, out="again") == found


def test_two_seeds_of_one_method_are_tied():
    models = {
        str(seed): make_pipeline(
            RBFSampler(gamma=0.05, n_components=3, random_state=seed), Ridge(1e-6)
        )
        for seed in range(4)
    }
    study = STUDY | {"n": [200], "replicates": 30}
    assert "are tied" in riskbench.run(study, models, target=lambda x: x[:, 0]).findings[0]


def test_scikit_learns_settings_travel():
    contestant = Level(lambda _: sklearn.get_config()["transform_output"] == "pandas")
    with sklearn.config_context(transform_output="pandas"):
        assert level_of(contestant) == 1
    assert level_of(contestant) == 0


@pytest.mark.parametrize(
    ("library", "setting", "bits"),
    [
        ("jax", "jax.config.update('jax_enable_x64', True)", "jax.numpy.ones(1).itemsize"),
        ("torch", "torch.set_default_dtype(torch.float64)", "torch.ones(1).element_size()"),
    ],
)
def test_double_precision_travels_and_refits(library, setting, bits):
    if importlib.util.find_spec(library) is None:
        pytest.skip(f"{library} is not installed")
    script = CONSTANT.format(top=f"import riskbench, {library}", fit=f"self.level = {bits}")
    run = f"riskbench.run({STUDY}, {{'it': Constant()}}, target=lambda x: 0 * x[:, 0])"
    run = f"print({run}.summary['mean'])"
    done = support.riskbench("-c", f"{script}\n{run}\n{setting}\n{run}", program=[sys.executable])
    assert done.stdout.split() == ["[16.0]", "[64.0]"]


def end_children(_):
    import multiprocessing
    import subprocess

    started = subprocess.Popen(["/bin/sleep", "30"])
    forked = multiprocessing.get_context("fork").Process(target=time.sleep, args=[30])
    forked.start()
    for child in (started, forked):
        child.terminate()
    forked.join()
    return started.wait() + forked.exitcode


def test_a_fit_can_end_its_own_children():
    assert level_of(Level(end_children)) == 30


def count_threads(_):
    from joblib import Parallel, delayed

    def identity():
        time.sleep(0.01)
        return threading.get_ident()

    return len(set(Parallel(n_jobs=8)(delayed(identity)() for _ in range(32))))


def test_n_jobs_is_kept_to_the_cells_threads():
    contestants = {"joblib": Level(count_threads), "own": Level(lambda own: own.n_jobs, n_jobs=8)}
    found = levels(contestants, STUDY | {"fit_threads": 2})
    assert found["own"] == [2] * 3
    assert max(found["joblib"]) == 2
