"""Draws the pictures of docs/gallery.md. Run it with `scripts/publish gallery`."""

import re
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def studies() -> list[Path]:
    """Each picture on the page links to its study."""
    page = (ROOT / "docs/gallery.md").read_text()
    return [ROOT / path for path in re.findall(r"\.png\)\]\(\.\./(\S+\.toml)\)", page)]


def draw(study: Path, out: Path, *options: str) -> Path:
    """Runs the study, and returns its picture. Its plugin, if any, is the file of its name."""
    plugin = study.with_name(study.stem.replace("-", "_") + ".py")
    command = [sys.executable, "-m", "riskbench", *(["--plugin", str(plugin)] * plugin.exists())]
    # A stock study is run by name, so that it finds its data from the current folder.
    named = study.stem if study.parent.name == "studies" else str(study)
    subprocess.run([*command, "run", named, "--out", str(out), "--quiet", *options], check=True)
    keys = tomllib.loads(study.read_text())
    if "map" in keys.get("plot", {}):
        return out / "map.png"
    return out / ("samples_needed.png" if "risk_level" in keys else "risk.png")


if __name__ == "__main__":
    gallery = Path(sys.argv[1])
    gallery.mkdir(parents=True, exist_ok=True)
    for each in studies():
        folder = ROOT / "out/gallery" / each.stem
        shutil.rmtree(folder, ignore_errors=True)
        start = time.perf_counter()
        shutil.copy(draw(each, folder), gallery / f"{each.stem}.png")
        print(f"{each.stem}: {time.perf_counter() - start:.0f} s", flush=True)
