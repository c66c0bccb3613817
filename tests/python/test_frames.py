"""Data in memory arrives with its types and its values."""

import json
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import riskbench

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(2, 60))
SHOP = np.array(["10", "20", "NA"])[np.arange(60) % 3]
ENCODED = np.c_[X, np.eye(3)[np.arange(60) % 3]]


def numbers_of(data, **problem):
    """The hash that its cells are stored under."""
    study = {"n": [10], "replicates": 1, "problem": problem, "estimator": {"name": "knn"}}
    riskbench.run(study, data=data, quiet=True)
    plan = json.loads(Path("out/manifest.json").read_text())["study"]
    return plan["problems"][0]["spec"]["options"]["data"]


def in_polars(**columns):
    polars = pytest.importorskip("polars")
    return polars.DataFrame(columns).cast({"shop": polars.Enum(["20", "NA", "10"])})


def in_arrow(**columns):
    arrow = pytest.importorskip("pyarrow")
    return arrow.table(columns | {"shop": arrow.array(columns["shop"]).dictionary_encode()})


KINDS = {
    "pandas": lambda **columns: pd.DataFrame(columns),
    "categorical": lambda **columns: pd.DataFrame(columns).astype({"shop": "category"}),
    "nullable": lambda **columns: pd.DataFrame(columns).convert_dtypes(),
    "lists": dict,
    "decimals": lambda **columns: columns | {"x": [v and Decimal(v) for v in columns["x"]]},
    "polars": in_polars,
    "arrow": in_arrow,
}


@pytest.mark.parametrize("kind", KINDS)
def test_texts_are_categories_and_gaps_are_missing(kind):
    columns = {"x": X.tolist(), "shop": SHOP.tolist(), "y": Y.tolist()}
    assert numbers_of(KINDS[kind](**columns), response="y") == numbers_of((ENCODED, Y))
    columns["x"][0] = columns["shop"][1] = None
    assert numbers_of(KINDS[kind](**columns), response="y", missing="drop") == numbers_of(
        (ENCODED[2:], Y[2:])
    )


def test_what_is_under_a_mask_is_missing():
    x, y = ENCODED.copy(), Y.copy()
    x[0, 0] = y[1] = -9999
    masked = (np.ma.masked_equal(x, -9999), np.ma.masked_equal(y, -9999))
    with pytest.raises(riskbench.InputError, match=r"row 0 \(from 0\), column 1 \(x1\).*drop"):
        numbers_of(masked)
    assert numbers_of(masked, missing="drop") == numbers_of((x[2:], y[2:]))


def test_no_guess_of_the_csv_reader_applies():
    """In a file, these would be a comment, a header and a row of totals."""
    values = np.r_[np.ones((59, 2)), [[59, 59]]]
    frame = pd.DataFrame({"tag": ["# a", "2020"] * 30, 0: values[:, 0], 2020: values[:, 1]})
    expected = (np.c_[np.eye(2)[np.arange(60) % 2], values[:, 0]], values[:, 1])
    assert numbers_of(frame, response=2020) == numbers_of(expected)


def test_records_and_numerals_are_read():
    expected = numbers_of((X[:, None], Y))
    assert numbers_of(np.rec.fromarrays([X, Y], names="x,y"), response="y") == expected
    assert numbers_of({"x": X.astype(str), "y": Y.astype(str)}, response="y") == expected


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (pd.date_range("2020-01-01", periods=60), "row 0.*is a date"),
        ([1.5] * 59 + ["oops"], "row 59.*'oops' is not a finite number"),
        (pd.to_timedelta(np.arange(60), "D"), "row 0.*odd"),
        (pd.Series(list(np.arange(60).astype("m8[ns]")), dtype=object), "row 0.*odd"),
        ([np.inf] * 60, "'inf' is not a finite number"),
    ],
)
def test_a_column_that_is_no_input_is_refused_unless_it_is_left_out(column, cause):
    frame = pd.DataFrame({"x": X, "odd": column, "y": Y})
    with pytest.raises(riskbench.InputError, match=cause):
        numbers_of(frame, response="y")
    assert numbers_of(frame, response="y", exclude="odd") == numbers_of((X[:, None], Y))


@pytest.mark.parametrize("kind", [pd.DataFrame, dict])
def test_whole_numbers_that_no_double_tells_apart_stay_apart(kind):
    def of_groups(first):
        columns = {"x": X, "site": first + np.arange(60) // 3, "y": Y}
        return numbers_of(kind(columns), response="y", groups="site")

    assert of_groups(10**18) == of_groups(0)
