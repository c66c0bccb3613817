"""[plot], and the figures' defaults."""

import itertools
import math
import re
import subprocess
from pathlib import Path

import pytest
from support import AWKWARD, ROOT, SMALL, cells_run, figure, labels, riskbench, run, stored

PLOT = """[plot]
title = "My title"
x_label = "points"
y_label = "error"
x_range = [30, 100]
y_range = [1e-4, 1]
size = [5, 3]
legend = "right"
series = ["student", "krr"]
curves = ["floor"]
slopes = false
"""


def words_of(pdf):
    """Each word, with its box in points."""
    page = subprocess.run(["pdftotext", "-bbox", pdf, "-"], capture_output=True, text=True).stdout
    size = tuple(map(float, re.search('width="(.*?)" height="(.*?)"', page).groups()))
    found = re.findall('xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', page)
    return size, [(word, *map(float, box)) for *box, word in found]


def overlaps(words):
    """The pairs of words whose boxes overlap by a point or more."""
    return [
        (a, b)
        for a, b in itertools.combinations(words, 2)
        if min(min(a[3], b[3]) - max(a[1], b[1]), min(a[4], b[4]) - max(a[2], b[2])) >= 1
    ]


def test_the_keys_change_the_figure_and_refit_nothing():
    run(SMALL)
    styled = SMALL.replace(
        "ridge = 1", "ridge = 1\ncolor = 'black'\nmarker = 'open-square'\nline = 'dotted'"
    )
    assert cells_run(run(styled + PLOT, figures=True)) == 0
    (panel,) = figure("risk")["panels"]
    axes = [(panel[a]["label"], panel[a]["low"], panel[a]["high"]) for a in "xy"]
    assert axes == [("points", 30, 100), ("error", 1e-4, 1)]
    assert [label.split(" (")[0] for label in labels()] == [
        "student",
        "krr ridge=1",
        "linear floor, measured",
        "",
        "linear floor, proved",
    ]
    assert [panel["curves"][1][key] for key in ("colour", "marker", "line")] == [
        "#000000",
        6,
        "dotted",
    ]
    assert "knn" not in labels("cost")
    size, words = words_of("out/risk.pdf")
    assert size == (360, 216)
    places = {word: x for word, x, *_ in words}
    assert places["student"] > places["100"]
    assert "title" in places


def test_report_changes_them_afterwards_and_leaves_the_store():
    run(SMALL.replace("ridge = 1", "ridge = [1, 2, 4]"))
    before = stored()
    sets = [f"plot.title={AWKWARD}", "plot.x=ridge", "estimator.krr.colour=#123456"]
    riskbench("report", "out", *(f"--set={text}" for text in sets), figures=True)
    assert (figure("risk")["title"], stored()) == (AWKWARD, before)
    assert not list(Path().rglob("ran"))
    curve = next(c for c in figure("risk")["panels"][0]["curves"] if c["label"] == "krr")
    assert (curve["colour"], [dot[0] for dot in curve["dots"]]) == ("#123456", [1, 2, 4])
    assert "use run" in riskbench("report", "out", "--set", "problem.d=5", status=2).stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("y_range = [1, 0.1]", "the smaller first"),
        ("x_range = [0, 100]", "above 0"),
        ("size = 3", "the width and the height"),
        ("legend = 'uper left'", "did you mean 'upper left'"),
        ("series = ['studnet']", "did you mean 'student'"),
        ("colour = 'red'", "belongs in an [[estimator]]"),
    ],
)
def test_a_bad_key_is_refused_with_its_line(line, message):
    done = run(f"{SMALL}[plot]\n{line}\n", status=2)
    assert "line 13" in done.stderr
    assert message in done.stderr


def test_panels_share_a_range_and_a_legend_and_no_words_overlap():
    study = SMALL.replace("d = 3", "d = 3\nnoise_sd = [0.1, 1]\ninputs = ['sphere', 'gaussian']")
    run(study.replace("ridge = 1", "ridge = [1, 2, 3, 4, 5, 6, 7, 8]"), figures=True)
    panels = figure("risk")["panels"]
    assert panels[-1]["title"] == "Gaussian inputs, noise s.d. = 1"
    assert len({(panel["y"]["low"], panel["y"]["high"]) for panel in panels}) == 1
    assert len({c["marker"] for c in panels[0]["curves"] if c["stroke"] == "measured"}) == 10
    _, words = words_of("out/risk.pdf")
    assert [word for word, *_ in words].count("student") == 1
    assert not overlaps(words)
    assert (len(figure("bias_variance")["panels"]), figure("bias_variance")["columns"]) == (8, 2)


def test_long_ticks_leave_room_for_the_axis_label():
    run(
        SMALL + "[plot]\ny_range = [0.00011, 0.00019]\ny_label = 'a long label for the y axis'",
        figures=True,
    )
    _, words = words_of("out/risk.pdf")
    assert "0.00012" in [word for word, *_ in words]
    assert not overlaps(words)


def test_a_study_of_one_size_shows_its_floor_and_no_slopes():
    run(SMALL.replace("[40, 80]", "[40]").replace("d = 3", "d = [3, 4, 5]"), figures=True)
    curves = [c for panel in figure("risk")["panels"] for c in panel["curves"]]
    assert {c["stroke"] for c in curves} == {"measured", "floor", "line", "dashed", "dotted"}
    for curve in curves:
        if curve["stroke"] != "measured":
            (left, low, *_), (right, high, *_) = curve["dots"]
            assert left < 40 < right
            assert low == high
    assert not list(Path("out").glob("*exponents.*"))
    assert figure("bias_variance")["columns"] == 2


def test_the_slopes_lie_under_every_curve():
    run(SMALL.replace("[40, 80]", "[4, 8, 1000]").replace("d = 3", "d = 3\nnoise_sd = 1"))
    (panel,) = figure("risk")["panels"]
    guides = [dot for c in panel["curves"] if c["stroke"] == "guide" for dot in c["dots"]]
    early = [
        y for c in panel["curves"] if c["stroke"] != "guide" for x, y, *_ in c["dots"] if x < 99
    ]
    assert len(guides) == 4
    assert (
        panel["y"]["low"]
        < min(dot[1] for dot in guides)
        < max(dot[1] for dot in guides)
        < min(early)
    )


def test_a_papers_table_has_words_for_headings_and_an_interval_in_one_cell():
    run(SMALL)
    text = Path("out/rates.tex").read_text()
    assert r"Estimator & From $n$ & To $n$ & Exponent $\alpha$ & 95\% interval" in text
    assert "% noise_sd = $0.1$" in text
    number = r"\$(-?\d+\.\d\d)\$"
    value, low, high = map(
        float, re.search(rf"knn .* & {number} & {{\[}}{number}, {number}\]", text).groups()
    )
    assert math.isclose(value, (low + high) / 2, abs_tol=0.011)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"krr"', '"ntk"', 'use the estimator krr, with kernel = "ntk"'),
        ("d = 3", "noise = 0.1", "write noise_sd = 0.1"),
        ("replicates = 3", "d = 4", "line 2: d belongs in [problem]"),
        ("ridge = 1", "noise_sd = 1", "noise_sd belongs in [problem]"),
        ("d = 3", "seed = 2", "seed belongs at the top"),
        ("d = 3", "link = 'he2'", 'link goes with target = "multi-index" or'),
        ("ridge = 1", "gamma = 1", "gamma goes with kernel = laplace or matern or rbf"),
        ("ridge = 1", "banana = 1", "unknown krr option 'banana' (known: "),
    ],
)
def test_a_key_in_the_wrong_place_is_sent_to_the_right_one(old, new, message):
    assert message in run(SMALL.replace(old, new), status=2).stderr


def test_a_plugin_is_sent_to_python():
    assert "python -m riskbench" in riskbench("run", "quick", "--plugin", "a.py", status=2).stderr


def test_a_build_without_a_library_prints_the_command_that_installs_it():
    command = [
        "cmake",
        "-S",
        ROOT,
        "-B",
        "b",
        "-G",
        "Ninja",
        "-DCMAKE_DISABLE_FIND_PACKAGE_Eigen3=ON",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode != 0
    assert re.search("sudo apt-get install .*libeigen3-dev.*python3-dev", done.stderr)
