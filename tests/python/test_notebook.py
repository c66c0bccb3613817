"""From a notebook to a figure: loading, matplotlib, progress, and what a mistake is told."""

import subprocess
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from support import AWKWARD, ROOT

import riskbench

matplotlib.use("agg")
LABEL = "_$x$ " + AWKWARD
STUDY = {
    "n": [20, 40],
    "replicates": 2,
    "problem": {"d": 3},
    "estimator": [{"name": "knn", "label": LABEL, "colour": "#123456"}, {"name": "student"}],
}


@pytest.fixture(autouse=True)
def without_gnuplot(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    yield
    plt.close("all")


def test_the_example_notebook_ends_in_a_restyled_pdf(monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    notebook = nbformat.read(ROOT / "examples/figure.ipynb", 4)
    NotebookClient(notebook, timeout=600).execute()
    printed = "".join(
        out.get("text", "") for cell in notebook.cells for out in cell.get("outputs", [])
    )
    assert "\r" in printed
    assert " cells" in printed
    words = subprocess.run(
        ["pdftotext", "out/bump.pdf", "-"], capture_output=True, text=True
    ).stdout
    for part in ("A bump in six dimensions", "Cauchy ridge", "linear floor, measured"):
        assert part in words


def test_load_writes_nothing_and_gives_frames():
    made = riskbench.run(STUDY)
    Path("out/summary.csv").unlink()
    before = {path: path.stat().st_mtime_ns for path in Path("out").iterdir()}
    loaded = riskbench.load("out", set="plot.title=Mine")
    assert {path: path.stat().st_mtime_ns for path in Path("out").iterdir()} == before
    assert loaded.frame()["mean"].tolist() == made.summary["mean"]
    assert loaded.figures["risk"]["title"] == "Mine"
    assert loaded._repr_png_().startswith(b"\x89PNG")
    with pytest.raises(ValueError, match="did you mean 'runs'"):
        loaded.frame("run")


def test_matplotlib_draws_the_summarys_numbers_and_every_figure():
    results = riskbench.run(STUDY)
    _, ax = plt.subplots()
    assert results.plot(ax) is ax
    line = next(line for line in ax.lines if line.get_color() == "#123456")
    assert (line.get_xdata().tolist(), line.get_ydata().tolist()) == (
        [20, 40],
        results.summary["mean"][:2],
    )
    entry = ax.get_legend().get_texts()[0]
    assert entry.get_text().startswith(LABEL)
    assert not entry.get_parse_math()
    assert len(results.figures) >= 5
    for name, figure in results.figures.items():
        axes = np.ravel(results.plot(name))
        assert [ax.get_ylabel() for ax in axes] == [p["y"]["label"] for p in figure["panels"]]
    with pytest.raises(ValueError, match="2 panels"):
        results.plot(ax, "bias_variance")


def test_without_gnuplot_matplotlib_draws_the_reports_figures(monkeypatch):
    monkeypatch.delenv("RISKBENCH_FIGURES")
    riskbench.run(STUDY | {"plot": {"size": [4, 3]}, "estimator": {"name": "knn"}})
    assert plt.imread("out/risk.png").shape[:2] == (750, 1000)
    assert "linear floor" in Path("out/risk.svg").read_text()
    assert Path("out/risk.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"problem": {"d": 1}}, r"study\['problem'\]\['d'\]: d = 1"),
        (
            {"estimator": [{"name": "knn"}, {"name": "ntk"}]},
            r"study\['estimator'\]\[1\]\['name'\]: ntk is a kernel",
        ),
        ({"replicates": [[1]]}, r"study\['replicates'\]: replicates must be"),
    ],
)
def test_a_mistake_in_a_dict_is_placed_by_its_key(change, message):
    with pytest.raises(ValueError, match=message):
        riskbench.run(STUDY | change)


@pytest.mark.parametrize("d", [3, 37])
@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (lambda x: x[0] * x[1], r"write x\[:, 0\], not x\[0\]"),
        (lambda x: x @ np.random.standard_normal(x.shape[1]), "decorate it with @riskbench.target"),
    ],
)
def test_a_target_that_cannot_work_is_refused_before_the_run(target, cause, d):
    with pytest.raises(ValueError, match=cause):
        riskbench.run(STUDY | {"problem": {"d": d}}, target=target)
    assert not Path("out").exists()


def test_habits_from_scikit_learn_are_told_what_to_do():
    with pytest.raises(TypeError, match="write ridge="):
        riskbench.KRR(alpha=1)
    with pytest.raises(ValueError, match="a dict from labels to regressors"):
        riskbench.run(STUDY, [riskbench.KNN()])
