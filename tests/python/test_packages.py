"""What is installed works with no checkout."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support import BUILD, ROOT, riskbench

TRIAL = ["run", "quick", "--set", "n=32,64", "--set", "replicates=2"]


def build_against_an_installation(source):
    """Installs into prefix/, and builds into mine/."""
    subprocess.run(["cmake", "--install", BUILD, "--prefix", "prefix"], check=True)
    prefix = f"-DCMAKE_PREFIX_PATH={Path('prefix').absolute()}"
    subprocess.run(["cmake", "-G", "Ninja", "-S", source, "-B", "mine", prefix], check=True)
    subprocess.run(["cmake", "--build", "mine"], check=True)


@pytest.mark.parametrize("examples", ["examples", "tests/release-0.3/examples"])
def test_a_program_outside_the_tree_builds_against_an_installation(examples):
    shutil.copytree(ROOT / examples, "examples")
    build_against_an_installation("examples/out-of-tree")
    for subject in (["spectral-cutoff"], ["problem", "product"]):
        said = riskbench("check", *subject, program="mine/my-riskbench").stdout
        assert re.search(rf"{subject[-1]}.*: [1-9]\d* passed, 0 failed", said)
    assert len(list(Path("prefix/include").rglob("*.hpp"))) <= 45
    riskbench(*TRIAL, program="prefix/bin/riskbench", figures=True)
    assert Path("out/risk.png").exists()
