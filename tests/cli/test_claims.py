"""Findings and figures say no more than the evidence shows."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from made_up import SIZES, SPREAD, replace_risks, report_on
from support import SMALL, figure, findings, labels, riskbench, run, table
from test_plot import overlaps, words_of

FALLING = 1 / np.array(SIZES)


def curves(stroke, name="risk"):
    return [c for panel in figure(name)["panels"] for c in panel["curves"] if c["stroke"] == stroke]


def test_a_ratio_whose_interval_includes_1_is_tied_everywhere():
    student = np.outer([9, 2, 2, 2], [0.6, 1, 1.4])
    report_on({"student": student, "knn": np.outer([8, 2.2, 2.1, 1.8], [1.4, 1, 0.6])})
    assert re.search(r"are tied.* 1\.11 \(0\.\d+ to .*about \d+ replicates", findings()[0])
    assert not re.search("ahead|behind", Path("out/report.html").read_text().partition("<h2>")[0])
    assert table("crossings") == []


def test_an_exponent_of_2_or_3_is_stated_and_a_useless_one_is_withheld():
    noisy = np.outer(FALLING, SPREAD) * [[1, 1, 1], [1, 1, 1], [1.4, 1, 0.6], [0.6, 1, 1.4]]
    done = report_on({"student": np.outer(FALLING**3, SPREAD), "knn": noisy})
    assert labels()[:2] == ["student restarts=1 (α = 3.00, 3.00 to 3.00)", "knn k=1"]
    needed = table("rates")[1]["replicates_needed"]
    assert f"about {needed} for “knn k=1”" in done.stderr
    assert f"needs {needed} replicates" in done.stdout


def test_a_report_opens_with_three_sentences_at_most_and_ends_with_what_is_always_true():
    run(SMALL.replace("d = 3", "d = [2, 3]"), "--set=replicates=6")
    (opening,) = findings()
    assert len(re.findall(r"\.( |$)", opening)) == 3
    assert "Ranges in brackets" in Path("out/report.html").read_text().partition("<footer>")[2]


def test_every_line_says_what_it_is():
    run(SMALL + "[[estimator]]\nname = 'nystrom'\nrank = 9", "--set=measured_floor=40")
    assert {c["label"] for c in curves("dashed")} == {
        "krr ridge=1, predicted",
        "linear floor, predicted",
    }
    assert {c["label"] for c in curves("dotted")} == {
        "least squares, predicted: v²md/n",
        "nystrom rank=9, predicted rank limit",
    }
    assert all(c["label"].startswith("guide") for c in curves("guide"))
    assert [c["line"] for c in curves("floor")] == ["none"]
    assert curves("measured")[-1]["label"] == "linear floor, measured"


def test_a_floor_that_is_only_jitter_may_be_0():
    run(
        "n = [2, 512]\nreplicates = 2\n[problem]\ntarget = 'parity'\ninputs = 'hypercube'\nd = 4\n"
        "noise_sd = 0\n[[estimator]]\nname = 'knn'\nk = 1"
    )
    lows = [float(row["ci_low"]) for row in table("theory") if row["curve"] == "measured-floor"]
    assert lows[0] > 0
    assert lows[1] == 0


@pytest.mark.parametrize(
    ("sizes", "ranks", "x"),
    [
        (64, [16, 32, 64, 128, 256], "rank"),
        (64, [16, 48, 96, 256], "rank"),
        ([16, 48, 96, 256], 64, "n"),
    ],
)
def test_a_predicted_curve_breaks_at_its_pole(sizes, ranks, x):
    study = (
        f"n = {sizes}\n[plot]\nx = '{x}'\n[[estimator]]\nname = 'random-features'\nrank = {ranks}\n"
    )
    Path("s.toml").write_text(study + "ridge = 0")
    riskbench("theory", "s.toml", "--out=out")
    left, right = ([dot[0] for dot in c["dots"]] for c in curves("dashed") if c["style"] >= 0)
    assert max(left) < 64 < min(right)
    Path("s.toml").write_text(study + "ridge = 1")
    riskbench("theory", "s.toml", "--out=out")
    assert len([c for c in curves("dashed") if c["style"] >= 0]) == 1


@pytest.mark.parametrize(
    ("sizes", "ranks", "x", "pieces"),
    [
        ([16, 48, 96, 256], 64, "n", [[16, 48], [96, 256]]),
        ([16, 64, 256], 64, "n", [[16, 64, 256]]),
        (64, [16, 48, 96, 256], "rank", [[16, 48], [96, 256]]),
        (64, [16, 64, 256], "rank", [[16, 64, 256]]),
    ],
)
def test_a_measured_line_does_not_cross_a_peak_that_it_skipped(sizes, ranks, x, pieces):
    run(
        f"n = {sizes}\nreplicates = 2\nmeasured_floor = 0\n[plot]\nx = '{x}'\n"
        f"[[estimator]]\nname = 'random-features'\nrank = {ranks}\nridge = 0"
    )
    assert [[dot[0] for dot in c["dots"]] for c in curves("measured")] == pieces


def test_the_key_says_on_which_sizes_each_exponent_was_fitted():
    run(
        "n = [16, 32, 64, 128, 256, 512]\nreplicates = 12\nmeasured_floor = 0\n"
        "[[estimator]]\nname = 'knn'\nk = [3, 5]\n"
        "[[estimator]]\nname = 'knn'\nk = 4\nlabel = 'short'\nmax_n = 128",
        "--set=plot.x=n",
    )
    key = "Risk ∝ 1/nᵅ, fitted on n = 128 to 512"
    assert figure("risk")["footnotes"][0].startswith(key + "; for short, on 64 to 128. ")
    riskbench("report", "out", "--set=plot.series=knn k=3")
    assert figure("risk")["footnotes"][0].startswith(key + ". ")


@pytest.mark.parametrize("column", ["subspace_found", "overlap"])
def test_the_interval_of_a_share_stays_within_0_and_1(column):
    run(SMALL, "--set=measured_floor=0", "--set=metrics=overlap", f"--set=plot.y={column}")
    replace_risks(lambda key, n, r: {"metrics": {"excess_risk": 1, column: [0.99, 0.9, 0.1][r]}})
    ends = [end for c in curves("measured") for dot in c["dots"] for end in dot[1:]]
    assert 0 < min(ends) < max(ends) == 1


def test_one_slow_fit_does_not_move_the_cost():
    run(SMALL, "--set=measured_floor=0")
    replace_risks(
        lambda key, n, r: {"metrics": {"excess_risk": 1 / n, "fit_seconds": [50, 1, 1][r]}}
    )
    assert {dot[0] for c in curves("measured", "cost") for dot in c["dots"]} == {1}


def test_an_estimator_that_a_figure_leaves_out_is_named():
    Path("s.toml").write_text(SMALL)
    assert "Left out: “student”, “knn”." in riskbench("theory", "s.toml").stderr
    assert "Left out: “krr ridge=1”, “knn”." in riskbench("trace", "s.toml").stderr


def test_a_zero_keeps_the_decades_apart_and_the_scales_can_be_chosen():
    ridges = [0, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1]
    study = "n = [20]\nreplicates = 2\n[plot]\nx = 'ridge'\n"
    run(study + f"[[estimator]]\nname = 'krr'\nridge = {ridges}")
    (panel,) = figure("risk")["panels"]
    places = [dot[0] for dot in panel["curves"][0]["dots"]]
    assert panel["x"]["log"]
    assert panel["x"]["ticks"][0] == [places[0], "0"]
    assert np.diff(np.log10(places)) == pytest.approx(1, abs=0.25)
    riskbench(
        "report",
        "out",
        "--set=plot.x_scale=linear",
        "--set=plot.y_scale=linear",
        "--set=plot.y_range=0,1",
    )
    (panel,) = figure("risk")["panels"]
    assert [dot[0] for dot in panel["curves"][0]["dots"]] == ridges
    assert (panel["x"]["log"], panel["y"]["log"], panel["y"]["low"]) == (False, False, 0)


def test_a_narrow_trace_keeps_its_words_apart_and_its_colours():
    entry = "[[estimator]]\nname = 'student'\nlabel = '{0}'\ncolour = '{0}'\n"
    entries = "".join(map(entry.format, ["black", "green", "pink"]))
    Path("s.toml").write_text(
        f"n = [80]\nreplicates = 1\n[plot]\nsize = [3.25, 2.5]\n[problem]\nd = 3\n{entries}"
    )
    riskbench("trace", "s.toml", "--out=out", figures=True)
    (width, _), words = words_of("out/trace.pdf")
    assert not overlaps(words)
    assert all(left >= 0 and right <= width for _, left, _, right, _ in words)
    assert {c["label"]: c["colour"] for c in curves("line", "trace")}[
        "excess risk of green"
    ] == "#009e73"


def test_any_label_stays_text_in_svg_and_latex():
    every = (
        "".join(map(chr, range(0xA1, 0x180)))
        + "αβγδεϵζηθικλμνξπρστυφϕχψωΓΔΘΛΞΠΣΦΨΩ≤≥≠≈∼∝∞→←√∑∈∇∂ℓ‖⟨⟩⋅⁰⁻ⁿ₂−–—‘’“”…•€核"
    )
    names = ["γ ≤ 2 ]]>", *(every[i : i + 60] for i in range(0, len(every), 60))]
    entries = "".join(
        f"[[estimator]]\nname = 'knn'\nlabel = {json.dumps(name)}\n" for name in names
    )
    run("n = [8]\nreplicates = 2\n" + entries)
    assert r"$\gamma$ $\le$ 2" in Path("out/summary.tex").read_text()
    riskbench("report", "out", f"--set=plot.series={names[0]}", figures=True)
    assert names[0] in "".join(ElementTree.parse("out/risk.svg").getroot().itertext())
    if not shutil.which("pdflatex"):
        pytest.skip("there is no pdflatex")
    page = r"\documentclass{article}\usepackage{booktabs}"
    page += r"\begin{document}\input{out/summary}\end{document}"
    Path("page.tex").write_text(page)
    done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "page"], capture_output=True)
    assert done.returncode == 0, re.findall(b"(?m)^!.*", done.stdout)


def test_every_figure_says_what_its_intervals_are():
    run(SMALL.replace("d = 3", "d = [3, 4]"), "--set=measured_floor=0")
    for name in ("risk", "local_exponents", "recovery", "bias_variance", "cost"):
        bars = {curve["bars"] for curve in curves("measured", name)}
        marks = "Bands and bars" if len(bars) == 2 else "Bars" if True in bars else "Bands"
        assert figure(name)["footnotes"][0] == f"Markers: measured. {marks}: 95% intervals.", name
    assert "Bars" in figure("cost")["footnotes"][0]
    riskbench("report", "out", "--set=plot.notes=false")
    assert figure("recovery")["footnotes"] == []


def test_a_swept_power_of_ten_is_written_as_one():
    study = "n = 16\nreplicates = 2\nmeasured_floor = 0\n[[estimator]]\nname = 'krr'\n"
    run(study + "ridge = [0, 1e-7, 2e-7, 0.01]", "--set=plot.x=ridge")
    ticks = figure("risk")["panels"][0]["x"]["ticks"]
    assert [tick[1] for tick in ticks] == ["0", "10⁻⁷", "2e-07", "0.01"]
