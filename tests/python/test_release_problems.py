"""The problems of releases 0.2 and 0.3 give the same samples, and the same theory."""

import json

import pytest
import support
from support import ROOT, assert_rows_remain, table

import riskbench

RELEASES = [ROOT / "tests/release-0.2", ROOT / "tests/release-0.3"]
DRAWS = [draw for release in RELEASES for draw in json.loads((release / "draws.json").read_text())]
STUDIES = [study for release in RELEASES for study in sorted(release.glob("studies/*.toml"))]


@pytest.mark.parametrize("pinned", DRAWS, ids=lambda draw: str(draw["keys"]))
def test_the_draws_are_the_same(pinned):
    problem = riskbench.Problem(**pinned["keys"])
    drawn = [*problem.sample(3), problem.test_inputs(8192)[[0, 4096]]]
    for name, values in zip(["x", "y", "test"], drawn, strict=True):
        assert values.ravel() == pytest.approx(pinned[name], rel=0, abs=1e-11), name


@pytest.mark.parametrize("study", STUDIES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_the_stock_studies_give_the_same_theory(study):
    support.riskbench("theory", support.upgraded(study), "--out", "out")
    old = table(study.stem, study.parent)
    keys = list(old[0])[: list(old[0]).index("value")]
    # A kernel's smallest eigenvalues are rounding error, which differs between CPUs.
    assert_rows_remain(old, table("theory"), keys, ["value"], {"rel": 1e-4})
