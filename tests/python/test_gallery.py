"""Every study of docs/gallery.md is the one behind its picture, and runs at a small size."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, table

GALLERY = runpy.run_path(str(ROOT / "benchmarks/gallery.py"))
STUDIES = GALLERY["studies"]()
PAGE = (ROOT / "docs/gallery.md").read_text()
SMALLER = {
    "samples-needed": ["n_per_d_power=2,8,24", "problem.d=3,4"],
    "two-floors": ["n=32,64", "bayes_steps=64", "bayes_replicates=2", "measured_floor=0"],
    "map": ["n=32,64", "problem.d=2,3"],
    "digits": ["n=32,64"],
}


def test_the_page_shows_each_study_as_it_is_run():
    shown = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    assert shown == [re.sub(r"(?m)^#.*\n", "", study.read_text()) for study in STUDIES]
    assert max(len(study.read_text().splitlines()) for study in STUDIES) <= 25
    (metric,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert (ROOT / "examples/largest_error.py").read_text().endswith(metric)


@pytest.mark.parametrize("study", STUDIES, ids=lambda study: study.stem)
def test_each_study_draws_its_picture(study):
    Path("out/data").mkdir(parents=True)
    digits = np.random.default_rng(0).integers(10, size=(200, 3))
    np.savetxt("out/data/digits.csv", digits, "%d", ",", header="a,b,digit", comments="")
    settings = ["replicates=2", *SMALLER.get(study.stem, ["n=32,64", "measured_floor=0"])]
    picture = GALLERY["draw"](study, Path("run"), *(f"--set={each}" for each in settings))
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert {row["status"] for row in table("runs", "run")} == {"ok"}
