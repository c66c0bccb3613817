"""The settings and limits that a cluster's site may impose on a process."""

import json
import os
import re
import resource
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from support import (
    BUILD,
    DATA,
    SMALL,
    beyond_posix,
    descendants,
    on_linux,
    riskbench,
    risks,
    run,
    start,
    table,
    wait_until,
)

GATED = """n = [8]
replicates = 1
timeout = 3
measured_floor = 0
[[estimator]]
name = "faulty"
fault = "gated"
"""
THREADED = "n = [600]\nreplicates = 1\nfit_threads = 2\n[[estimator]]\nname = 'krr'"
HAS_MODULE = bool(list(BUILD.glob("python/riskbench/_core*")))
needs_module = pytest.mark.skipif(not HAS_MODULE, reason="this build has no Python module")
unsanitized = pytest.mark.skipif("sanitize" in BUILD.name, reason="the sanitizer maps terabytes")
BINDINGS = [{"OMP_PROC_BIND": "true"}, {"OMP_PLACES": "cores"}]
FEWER = [{"OMP_THREAD_LIMIT": "1"}, {"OMP_DYNAMIC": "true"}, {"OMP_MAX_ACTIVE_LEVELS": "0"}]


@pytest.fixture
def gate(monkeypatch):
    """Holds the one fit of GATED until it is given a number above 0."""
    Path("study.toml").write_text(GATED)
    monkeypatch.setenv("GATE", str(Path("gate").resolve()))
    Path("gate.log").touch()
    return Path("gate")


def wait_until_held():
    wait_until(lambda: "held" in Path("gate.log").read_text())


@beyond_posix
@pytest.mark.parametrize("setting", BINDINGS)
def test_openmps_binding_leaves_the_workers_every_core(gate, setting, monkeypatch):
    planned = riskbench("run", "quick", "--dry-run").stdout
    monkeypatch.setenv(*next(iter(setting.items())))
    workers = re.search("workers: .*", planned)[0]
    assert workers in riskbench("run", "quick", "--dry-run").stdout
    with start("run", "study.toml", "--set", "timeout=600") as process:
        wait_until_held()
        cores = [os.sched_getaffinity(worker) for worker in descendants(process.pid)]
        gate.write_text("1")
    assert cores == [os.sched_getaffinity(0)]


@beyond_posix
@needs_module
def test_a_binding_by_another_package_is_undone_too():
    script = "import sklearn.cluster, riskbench.__main__ as cli; cli.main()"
    python = {"program": [sys.executable, "-c", script], "env": BINDINGS[0]}
    workers = re.search("workers: .*", riskbench("run", "quick", "--dry-run").stdout)[0]
    assert workers in riskbench("run", "quick", "--dry-run", **python).stdout


@pytest.mark.parametrize("setting", FEWER)
def test_fewer_openmp_threads_than_asked_for_hang_nothing(setting):
    run(THREADED, out="calm")
    run(THREADED, env=setting)
    assert risks() == risks("calm")
    riskbench("export", "out", "--label", "krr", "--n", 600, "--out", "cell")
    files = ["--train", "cell/train.csv", "--query", "cell/train.csv"]
    assert len(riskbench("fit", "krr", *files, "--threads", 2, env=setting).stdout.split()) == 601


@needs_module
def test_nor_do_they_on_any_thread_of_python():
    script = """if True:
        import concurrent.futures, riskbench
        draw = lambda: riskbench.Problem(d=300).sample(2000)[1].shape
        print(draw(), concurrent.futures.ThreadPoolExecutor().submit(draw).result())
    """
    assert (
        riskbench(program=[sys.executable, "-c", script], env=FEWER[0]).stdout
        == "(2000,) (2000,)\n"
    )


def limited(kilobytes, kind=resource.RLIMIT_AS):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (1024 * kilobytes,) * 2)}


@beyond_posix
@unsanitized
@pytest.mark.parametrize("kind", [resource.RLIMIT_AS, resource.RLIMIT_DATA])
def test_too_little_address_space_is_named_and_what_is_asked_for_is_enough(kind):
    said = riskbench("--version", status=2, **limited(250_000, kind)).stderr
    enough = int(re.search(r"of (\d+) or more", said)[1])
    riskbench("--version", **limited(enough, kind))
    files = ["--train", DATA / "sphere4-train.csv", "--query", DATA / "sphere4-query.csv"]
    said = riskbench(
        "fit", "knn", *files, "--threads", 64, status=1, **limited(enough, kind)
    ).stderr
    assert "fewer threads" in said
    run(SMALL, **limited(enough + 200_000, kind))


@on_linux
@needs_module
def test_python_names_it_too():
    said = riskbench(
        "--version", program=[sys.executable, "-m", "riskbench"], status=1, **limited(250_000)
    )
    assert "ulimit -v" in said.stderr


@pytest.mark.parametrize("whole_job", [True, False])
def test_a_suspension_is_no_time_out_and_its_cell_is_marked(gate, whole_job):
    with start("run", "study.toml") as process:
        wait_until_held()
        stopped = descendants(process.pid) + [process.pid] * whole_job
        for each in stopped:
            os.kill(each, signal.SIGSTOP)
        time.sleep(4)
        gate.write_text("1")
        for each in reversed(stopped):
            os.kill(each, signal.SIGCONT)
        assert process.wait() == 0
    assert "suspended" in table("warnings")[0]["warning"]


def test_a_store_that_a_reader_has_locked_is_named():
    run(SMALL)
    with closing(sqlite3.connect("out/study.sqlite")) as reader:
        query = reader.execute("SELECT * FROM results")
        said = run(SMALL, status=1).stderr
        query.close()
    assert "locked by another program" in said
    assert "disk" not in said


@on_linux
def test_a_slow_blas_is_named_with_a_remedy_that_works():
    if " avx2 " not in Path("/proc/cpuinfo").read_text():
        pytest.skip("there is no faster code for this CPU")
    said = run(SMALL, env={"OPENBLAS_CORETYPE": "Prescott"}).stderr
    remedy = re.search(r"OPENBLAS_CORETYPE=(\w+)", said)[1]
    assert remedy in run(SMALL, "--dry-run", env={"OPENBLAS_CORETYPE": "Prescott"}).stdout
    assert "OPENBLAS_CORETYPE" in Path("out/warnings.csv").read_text()
    assert "OPENBLAS" not in run(SMALL, out="mended", env={"OPENBLAS_CORETYPE": remedy}).stderr
    assert remedy in json.loads(Path("mended/manifest.json").read_text())["blas"]
