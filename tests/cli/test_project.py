"""The build's promises, and the manual's."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import DATA, PROGRAM, ROOT, riskbench

PAGES = [
    ROOT / "README.md",
    *sorted((ROOT / "docs").glob("*.md")),
    *sorted((ROOT / "results").rglob("README.md")),
]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def fingerprints():
    subprocess.run(
        [
            "cmake",
            f"-DROOT={Path.cwd()}",
            "-DOUTPUT=builtin.cpp",
            "-P",
            ROOT / "cmake/Fingerprint.cmake",
        ],
        check=True,
    )
    text = Path("builtin.cpp").read_text()
    found = {name: code for code, name in re.findall(r'"(\w+)"\);\s+register_(\w+)', text)}
    pieces = re.findall(r'"(\w+)"\);\s+register_(\w+)', Path("catalogue.cpp").read_text())
    found |= {f"problem {name}": code for code, name in pieces}
    return found | {"shared": re.findall(r'return "(\w+)"', text)[0]}


def copy_the_sources():
    for folder in ["core", "estimators", "theory", "problems", "benchmarks", "cmake"]:
        shutil.copytree(ROOT / folder, folder)


def test_an_edit_changes_the_fingerprints_of_what_uses_it_alone():
    copy_the_sources()
    for file, affected in {
        "estimators/linear/knn.cpp": {"knn"},
        "estimators/student/langevin.cpp": {"student"},
        "estimators/ridge/ridge.cpp": {"krr", "best_linear", "rfm"},
        "problems/replicate.cpp": {"shared"},
        "problems/targets/network.cpp": {"problem network"},
        "problems/inputs/sphere.cpp": {"problem sphere"},
        "theory/learning_curve.cpp": set(),
        "benchmarks/report/figure.cpp": set(),
        "estimators/linear/new.cpp": {"new"},
        "problems/targets/new.cpp": {"problem new"},
    }.items():
        before = fingerprints()
        kind = "Catalogue" if file.startswith("problems") else "Registry"
        with open(file, "a") as source:
            source.write(
                f"void register_new({kind}& to) {{}}\n" if "new" in file else "int edited;\n"
            )
        assert {name for name, _ in fingerprints().items() - before.items()} == affected


def test_comments_and_layout_change_no_fingerprint():
    copy_the_sources()
    before = fingerprints()
    for path in Path().rglob("*.[ch]pp"):
        text = re.sub(r"(?m)^ *//.*\n", "", path.read_text())
        text = re.sub(r"(?m)^(#include .*)$", r"\1  // it's \"needed\"; [why]", text)
        text = re.sub(r"(?m)([;{])$", r"\1 /* a \"\n remark */\n\n\t", text)
        path.write_text(text.replace("\n", "\r\n"))
    assert fingerprints() == before


def test_what_only_looks_like_a_comment_or_layout_counts():
    copy_the_sources()
    pairs = [
        ('auto s = "http://a";', 'auto s = "http://b";'),
        ('auto s = "a b";', 'auto s = "a  b";'),
        ('auto s = "\\" // a";', 'auto s = "\\" // b";'),
        ('char c = \'"\'; auto s = "//a";', 'char c = \'"\'; auto s = "//b";'),
        ("int i = 1'000; char c = '\"'; f(\"//a\");", "int i = 1'000; char c = '\"'; f(\"//b\");"),
        ('auto s = R"(" // a)";', 'auto s = R"(" // b)";'),
        ("int i = j + ++k;", "int i = j++ + k;"),
        ("#define A\nB", "#define A B"),
        ("#define F(x)", "#define F (x)"),
        ("/* a */ f(); /* b */", "/* a */ g(); /* b */"),
    ]
    Path("estimators/linear/own.cpp").write_text(
        '#include "own.inc"\nvoid register_own(Registry&) {}'
    )
    found = set()
    for text in sum(pairs, ()):
        Path("estimators/linear/own.inc").write_text(text + "\n")
        found.add(fingerprints()["own"])
    assert len(found) == 2 * len(pairs)


def forbidden_includes(root):
    """Those that the table of folders in docs/architecture.md does not allow."""
    rows = re.findall(r"(?m)^\| `(\w+)/` \| (.*?) \|", (ROOT / "docs/architecture.md").read_text())
    allowed = {folder: {folder, *re.findall(r"`(\w+)`", others)} for folder, others in rows}
    assert allowed["estimators"] == {"estimators", "core"}
    forwarding = {"problems/replicate.hpp", "problems/target.hpp"}
    for folder in allowed:
        for path in (root / folder).rglob("*.[ch]pp"):
            name = str(path.relative_to(root))
            for quote, header in re.findall(r'#\s*include\s*(["<])([^">]+)', path.read_text()):
                owner = "problems" if header in forwarding else header.split("/")[0]
                ours = quote == '"' or owner in allowed
                if (
                    ours
                    and (owner not in allowed[folder] or ".." in header)
                    and name not in forwarding
                ):
                    yield name, header


def test_every_include_keeps_to_the_table_of_folders():
    assert list(forbidden_includes(ROOT)) == []
    Path("estimators").mkdir()
    Path("theory").mkdir()
    Path("theory/a.cpp").write_text('#include "problems/replicate.hpp"')
    Path("estimators/a.cpp").write_text(
        '#include <problems/target.hpp>\n# include "core/../theory/zonal.hpp"'
    )
    assert len(list(forbidden_includes(Path()))) == 3


def test_the_option_tables_are_current():
    assert (ROOT / "docs/options.md").read_text() == riskbench("list", "--markdown").stdout


@pytest.mark.parametrize(
    "study", sorted(path.stem for path in (ROOT / "benchmarks/studies").iterdir())
)
def test_stock_studies_are_valid(study):
    cut = ["--set=n=100"] if study == "asymptotics" else []
    if study in ("diamonds", "mnist"):
        Path("out/data").mkdir(parents=True)
        Path(f"out/data/{study}.csv").write_text("x,price,odd\n" + "1,2,3\n" * 2000)
    assert "cells: " in riskbench("run", study, "--dry-run", *cut).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_manuals_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        there = page.parent / file if file else page
        assert there.exists()
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", there.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_manuals_studies_and_commands_run():
    """Each page's commands run in order. study.toml is its first study, cut down to save time."""
    shutil.copy(DATA / "sphere4-train.csv", "train.csv")
    shutil.copy(DATA / "sphere4-query.csv", "query.csv")
    Path("diamonds.csv").write_text("carat,price\n" + "1,2\n" * 2000)
    ran = 0
    for page in PAGES:
        if page.stem == "tutorial":  # it has a test of its own
            continue
        for study in reversed(blocks(page, "toml")):
            Path("study.toml").write_text(study)
            riskbench("run", "study.toml", "--dry-run")
            Path("study.toml").write_text(re.sub(r"(?m)^replicates = \d+", "replicates = 2", study))
        for line in "".join(blocks(page, "sh")).splitlines():
            if not line.startswith("riskbench "):
                continue
            words = [
                str(ROOT / w) if w.startswith("examples/") else w
                for w in shlex.split(line, comments=True)[1:]
            ]
            if "--plugin" not in words:
                riskbench(*words)
            elif list(PROGRAM.parent.parent.glob("python/riskbench/_core*")):
                riskbench(*words, program=[sys.executable, "-m", "riskbench"])
            ran += 1
    assert ran > 10
