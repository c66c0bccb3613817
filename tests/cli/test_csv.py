"""CSV files of every shape give the numbers that were written, or the real cause."""

import csv
import gzip
import random
import re
from pathlib import Path

import pytest
from support import riskbench, run, table

STUDY = """n = [10]
replicates = 1
[[estimator]]
name = "knn"
k = 1
[problem]
data = "d.csv"
standardise = false
test_rows = 10
"""
WORDS = [
    "a",
    "b c",
    'say "x"',
    "p,q",
    "x1;3;4",
    "t\tu",
    "v|w",
    "two\nlines",
    "東京",
    "it's",
    "x 1 2",
]


def rows_read(keys):
    """All 20 of them, sorted."""
    run(STUDY + keys)
    riskbench("export", "out", "--label=knn k=1", "--n=10", "--out=cell")
    return sorted(
        [float(v) for v in row.values()] for row in table("train", "cell") + table("test", "cell")
    )


@pytest.mark.parametrize("seed", range(3))
def test_what_pythons_csv_module_writes_is_read_back(seed):
    chance = random.Random(seed)
    numbers = [lambda: chance.randint(-3, 2025), chance.random, lambda: chance.gauss() * 1e-9]
    for _ in range(25):
        makers = chance.choices(
            [*numbers, lambda: chance.choice(WORDS[: chance.randint(1, 10)])],
            k=chance.randint(1, 5),
        )
        columns = [[make() for _ in range(20)] for make in [*makers, chance.choice(numbers)]]
        names = chance.sample(
            ["x", "area (m2)", "a,b", "2019", "p;q", "größe", "top speed"], len(columns)
        )
        dialect = {
            "delimiter": chance.choice(",;\t|"),
            "quoting": chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
            "lineterminator": chance.choice(["\n", "\r\n"]),
        }
        with open("d.csv", "w", newline="", encoding=chance.choice(["utf-8", "utf-8-sig"])) as file:
            csv.writer(file, **dialect).writerows([names, *zip(*columns, strict=True)])
        encoded = []
        for column in columns:
            levels = sorted(set(column)) if isinstance(column[0], str) else []
            encoded += [[float(cell == level) for cell in column] for level in levels] or [column]
        expected = sorted(map(list, zip(*encoded, strict=True)))
        assert rows_read(f"response = '{names[-1]}'") == expected, Path("d.csv").read_text()


def write(header, line):
    Path("d.csv").write_text(
        header + "".join(f"\n{line.format(i=i, j=i * 7 % 11)}" for i in range(20))
    )


@pytest.mark.parametrize(
    ("header", "line", "keys", "first_row"),
    [
        ("founded,2019,2020\n", "2020,{j},{i}.5", "response = '2020'", [2020, 0, 0.5]),
        ("x,2010", "{j},{i}.5", "response = 2010", [0, 0.5]),
        ("'x','y'", "{j},{i}.5", "response = 'y'", [0, 0.5]),
        ("y\n\nResponse,y\n\nx,y", "{j},{i}.5", "response = 'y'", [0, 0.5]),
        ("tags,x,y", "1;3;4,{j},{i}.5", "response = 'y'\nexclude = 'tags'", [0, 0.5]),
        ("tags,x,y", '"1;3;4",{j},{i}.5', "response = 3\ncategories = 'tags'", [1, 0, 0.5]),
        ("region,x,y", "NA,{j},{i}.5", "response = 'y'\ncategories = 'region'", [1, 0, 0.5]),
        ("x:y", "{j}:{i}.5", "response = 'y'\nseparator = ':'", [0, 0.5]),
        ("x y", "{j} {i},5", "response = 'y'\nseparator = 'space'", [0, 0.5]),
        ('a 5" nail,"note\n1,2', "{j},{i}.5", "response = 2\nheader_line = 2", [0, 0.5]),
    ],
)
def test_an_odd_shape_is_read(header, line, keys, first_row):
    write(header, line)
    assert rows_read(keys)[0] == first_row


def test_a_word_may_begin_with_a_figure():
    Path("d.csv").write_text("drive,y\n" + "4wd,1\nfwd,2\nrwd,3\nfwd,4\n" * 5)
    assert rows_read("response = 'y'")[-1] == [1, 0, 0, 1]


@pytest.mark.parametrize(
    ("header", "line", "keys", "cause"),
    [
        ("x1,x2,y\n1.5 cm,2 cm,10 kg", "{i},{j},1", "response = 3", "line 2, column 1 .*'1.5 cm'"),
        ("x,y\ncm,kg", "{i},{j}", "response = 2", "line 2.*'cm'.*header_line = 2"),
        ("day,y", "2024-03-{j},1", "response = 'y'", "is a date.*exclude"),
        ("region,y\nEU,1", "NA,1", "response = 'y'", "line 3.*list the column under categories"),
        ("", "1;3;4,{j},{i}", "response = 3", "',' or by ';'.*separator"),
        ("x,y", "{i},{j}", "response = 'y'\nseparator = 'commas'", "line 11: separator = commas"),
        ("x,y", "{i},{j}", "response = 'y'\nheader_line = 99", "below header_line"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(header, line, keys, cause):
    write(header, line)
    assert re.search(cause, run(STUDY + keys, status=2).stderr)


def test_a_compressed_file_is_called_one():
    Path("d.csv").write_bytes(gzip.compress(b"x,y\n1,2\n", mtime=0))
    assert "compressed" in run(STUDY + "response = 'y'", status=2).stderr


def test_a_column_that_numbers_the_rows_is_named():
    write("day,x,y", "{i},{j},{i}.5")
    said = run(STUDY + "response = 'y'").stderr
    assert set(re.findall(r"(\w+) seems to number the rows", said)) == {"day"}


def test_too_many_categories_for_the_memory_are_refused_by_name():
    Path("d.csv").write_text("shop,y\n" + "".join(f"s{i % 9000},{i}.5\n" for i in range(100_000)))
    allotted = {"SLURM_CPUS_ON_NODE": "1", "SLURM_MEM_PER_NODE": "4000"}
    said = run(STUDY + "response = 'y'", "--dry-run", env=allotted, status=2).stderr
    assert "shop makes 9000 of them" in said


def test_fit_takes_the_same_keys():
    Path("train.csv").write_text("0:1:2\n1:1:5\n9:9:7\n")
    Path("query.csv").write_text("9:8\n")
    files = ["--train=train.csv", "--query=query.csv", "--separator=:", "--header-line=0"]
    assert riskbench("fit", "knn", "--set=k=1", *files).stdout == "prediction\n7\n"


def lines_of(*columns):
    Path("d.csv").write_text("".join(",".join(row) + "\n" for row in zip(*columns, strict=True)))


def account(keys, status=0):
    done = run(STUDY + keys, "--dry-run", status=status)
    return " ".join((done.stdout + done.stderr).split())


@pytest.mark.parametrize(
    "classes",
    [["<=50K", ">50K"], ["1.1", "1.10", "2.1"], ["None", "-", "2nd"], ["9" * 18, "9" * 17 + "8"]],
)
@pytest.mark.parametrize("headed", [True, False])
def test_a_class_is_a_class_however_it_is_spelt_and_no_column_needs_a_number(classes, headed):
    colours, labels = ["red", "blue"] * 12, (classes * 12)[:24]
    lines_of(["colour"] * headed + colours, ["label"] * headed + labels)
    said = account("response = 2\nscore = 'error'")
    assert "Read 24 rows" in said
    assert f"with {len(classes)} classes" in said


def test_each_message_leads_on_and_names_every_column_that_it_concerns():
    lines_of(
        [str(i) for i in range(30, 90)],
        ["?", "clerk", "farmer"] * 20,
        ["1.5", "", "2.5", "3.5"] * 15,
        ["2", "4", "more"] * 20,
        ["<=50K", ">50K"] * 30,
    )
    assert 'set score = "error"' in account("response = 5", status=2)
    keys = "response = 5\nscore = 'error'\n"
    said = account(keys, status=2)
    assert re.search('"drop" or exclude: column 2, column 3.*categories or exclude: column 4', said)
    assert "Read 30 rows" in account(keys + "missing = 'drop'\ncategories = 4")


def test_one_name_in_two_spellings_is_one_or_is_shown():
    y = ["y", *(f"{i}.5" for i in range(48))]
    x = ["x", *(str(i * i) for i in range(48))]
    lines_of(x, ["g", *["7", "7.0", "8", "9"] * 12], y)
    assert "g makes 3 groups" in account("response = 'y'\ngroups = 'g'\n")
    lines_of(x, ["g", *["P7", "p7", "P8", "P9"] * 12], y)
    for key in ("", "groups = 'g'"):
        assert "g has both 'P7' and 'p7'" in account(f"response = 'y'\n{key}", status=2)
    assert "g (4 categories)" in account("response = 'y'\ncategories = 'g'")

    lines_of(x, ["y", *["low", "high"] * 24])
    Path("t.csv").write_text("x,y\n1,low.\n2,high.\n")
    study = STUDY.replace("test_rows = 10", "test_data = 't.csv'\nresponse = 'y'\nscore = 'error'")
    assert "'high' in d.csv, but 'high.' in t.csv" in run(study, status=2).stderr


def test_fit_encodes_words_and_has_flags_to_choose_columns():
    Path("train.csv").write_text("id,kind,x,y\n1,a,0,5\n1,b,0,7\n2,a,9,6\n")
    Path("query.csv").write_text("x,kind\n0,b\n0,a\n")
    command = ["fit", "knn", "--set=k=1", "--train=train.csv", "--query=query.csv"]
    assert "exclude" in riskbench(*command, status=2).stderr
    assert riskbench(*command, "--exclude=id").stdout == "prediction\n7\n5\n"
    assert riskbench(*command, "--columns=x").stdout == "prediction\n6\n6\n"
