"""Data sets that are in memory. benchmarks/input/typed_sheet.hpp has the file that they become."""

import json
import os
from collections.abc import Mapping
from decimal import Decimal
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np
from narwhals.exceptions import DuplicateError

from riskbench import _core
from riskbench._values import Array

_FILE_NAMES = {"data": "data from Python", "test_data": "test data from Python"}
_MARK = b"\x7friskbench columns\n"


def is_in_memory(data: object) -> bool:
    """Whether it is neither a path nor a list of paths."""
    paths = data if isinstance(data, list) else [data]
    return data is not None and not all(isinstance(path, str | os.PathLike) for path in paths)


def hand_over(given: dict[str, Any], study: _core.Study, folder: Path) -> None:
    """Makes these the study's `data` and `test_data`. What is in memory is written into the folder.

    `groups` may be given too, as an array with a cell for each row of the data.
    """
    if not any(is_in_memory(given.get(key)) for key in _FILE_NAMES):
        return
    for key, name in _FILE_NAMES.items():
        if is_in_memory(given.get(key)):
            groups = given.get("groups") if key == "data" else None
            _write(given[key], groups, key == "data", study, folder / name)
            study.set_problem(key, [name])
        elif files := study.problem_values(key):
            study.set_problem(
                key, [str(Path(study.folder, str(file)).absolute()) for file in files]
            )
    study.folder = folder


def _write(data: Any, groups: Any, is_training: bool, study: _core.Study, path: Path) -> None:
    names, columns = _named_columns(data)
    if isinstance(data, tuple) and not study.problem_values("response"):
        study.set_problem("response", [names[-1]])
    if groups is not None:
        names, columns = [*names, "given groups"], [*columns, groups]
        study.set_problem("groups", [names[-1]])
    columns = [nw.from_native(column, series_only=True, pass_through=True) for column in columns]
    if len({len(column) for column in columns}) != 1:
        lengths = {name: len(column) for name, column in zip(names, columns, strict=True)}
        raise _core.InputError(f"the data's columns differ in length: {lengths}")
    responses = {str(value).lower() for value in study.problem_values("response")}
    typed = [
        _typed(column, name.lower() in responses)
        for name, column in zip(names, columns, strict=True)
    ]
    described = [
        {"name": name.strip(), "kind": kind, "texts": texts}
        for name, (kind, texts, _) in zip(names, typed, strict=True)
    ]
    # A column whose type is categorical is encoded however many categories it has.
    if is_training and (
        declared := [
            name for name, column in zip(names, columns, strict=True) if _is_categorical(column)
        ]
    ):
        study.set_problem("categories", [*study.problem_values("categories"), *declared])
    with open(path, "wb") as file:
        file.write(
            _MARK + json.dumps({"rows": len(columns[0]), "columns": described}).encode() + b"\n"
        )
        file.writelines(values.tobytes() for _, _, values in typed)


def _named_columns(data: Any) -> tuple[list[str], list[Any]]:
    if isinstance(data, tuple):
        if len(data) != 2 or np.shape(data[1])[1:] not in [(), (1,)]:
            raise _core.InputError("data as a tuple must be (X, y), with one y for each row of X")
        names, columns = _named_columns(data[0])
        return [*names, "response" if "y" in names else "y"], [*columns, np.ravel(data[1])]
    if isinstance(data, np.ndarray) and data.dtype.names:
        data = {name: data[name] for name in data.dtype.names}
    if isinstance(data, Mapping):
        return [str(key) for key in data], list(data.values())
    try:
        frame = nw.from_native(data, eager_only=True, pass_through=True)
    except DuplicateError:
        raise _core.InputError("the data has several columns of one name") from None
    if isinstance(frame, nw.DataFrame):
        return [str(name) for name in frame.columns], list(frame.iter_columns())
    table = (
        data
        if np.ma.isMaskedArray(data)
        else np.asarray(data, object if isinstance(data, list) else None)
    )
    if table.ndim != 2:
        raise _core.InputError(
            f"data must be a file, a data frame, (X, y) or a 2-D array; its shape is {table.shape}"
        )
    return [f"x{k + 1}" for k in range(table.shape[1])], list(table.T)


def _is_categorical(column: Any) -> bool:
    return isinstance(column, nw.Series) and column.dtype in (nw.Categorical, nw.Enum)


def _typed(column: Any, is_response: bool) -> tuple[str, list[str], Array]:
    """Its kind, its texts, and its doubles."""
    if isinstance(column, nw.Series) and column.dtype.is_numeric() and _fits_doubles(column):
        column = column.cast(nw.Float64).to_numpy()
    if isinstance(column, nw.Series):
        cells = column.to_list()
    elif isinstance(column, list | tuple):
        cells = list(column)
    elif (
        (values := np.asanyarray(column)).dtype.kind in "biuf"
        and values.ndim == 1
        and _fits_doubles(values)
    ):
        return "numbers", [], np.ma.filled(values.astype(np.float64), np.nan)
    elif values.dtype.kind in "mM":  # else they would pass for numbers, in some unit of time
        cells = [None if np.isnat(cell) else cell for cell in values]
    else:
        cells = values.tolist()
    cells = [None if _is_missing(cell) else cell for cell in cells]
    given = [cell for cell in cells if cell is not None]
    if not _is_categorical(column) and all(map(_is_double, given)):
        return "numbers", [], np.array([np.nan if cell is None else float(cell) for cell in cells])

    texts = sorted({str(cell) for cell in given})
    codes = {text: code for code, text in enumerate(texts)}
    # Texts are categories, unless they cannot be. Any other cell is refused, if its column is used.
    are_categories = _is_categorical(column) or (
        all(isinstance(cell, str | bytes) for cell in given)
        and not (
            (is_response or len(texts) > max(len(cells) // 2, 10)) and all(map(_is_numeral, texts))
        )
    )
    doubles = np.array([np.nan if cell is None else codes[str(cell)] for cell in cells], np.float64)
    return "categories" if are_categories else "other", texts, doubles


def _fits_doubles(column: Any) -> bool:
    """Whole numbers beyond 2⁵³ go as texts, so that as groups or classes they stay apart."""
    if not (
        column.dtype.is_integer() if isinstance(column, nw.Series) else column.dtype.kind in "iu"
    ):
        return True
    return len(column) == 0 or all(
        _is_missing(end) or _is_double(end) for end in (column.min(), column.max())
    )


def _is_double(cell: Any) -> bool:
    if isinstance(cell, Integral):  # as NumPy's durations are, in some unit of time
        return not isinstance(cell, np.timedelta64) and abs(int(cell)) <= 2**53
    return isinstance(cell, Real | Decimal | np.bool_)


def _is_missing(cell: Any) -> bool:
    is_nan = isinstance(cell, Real | Decimal) and cell != cell
    return cell is None or is_nan or type(cell).__name__ in ("NAType", "NaTType", "MaskedConstant")


def _is_numeral(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True
