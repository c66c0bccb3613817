"""What is installed works with no checkout."""

import shutil
import subprocess
from pathlib import Path

from support import BUILD, ROOT, riskbench

TRIAL = ["run", "quick", "--set", "n=32,64", "--set", "replicates=2"]


def test_a_program_outside_the_tree_builds_against_an_installation():
    subprocess.run(["cmake", "--install", BUILD, "--prefix", "prefix"], check=True)
    shutil.copytree(ROOT / "examples", "examples")
    subprocess.run(
        [
            "cmake",
            "-G",
            "Ninja",
            "-S",
            "examples/out-of-tree",
            "-B",
            "mine",
            f"-DCMAKE_PREFIX_PATH={Path('prefix').absolute()}",
        ],
        check=True,
    )
    subprocess.run(["cmake", "--build", "mine"], check=True)
    assert "9 passed" in riskbench("check", "spectral-cutoff", program="mine/my-riskbench").stdout
    riskbench(*TRIAL, program="prefix/bin/riskbench", figures=True)
    assert Path("out/risk.png").exists()
