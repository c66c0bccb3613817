"""Data sets that are in memory. They reach the workers as a file, as any other does."""

import csv
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from riskbench import _core

FILE_NAME = "data from Python"


def is_in_memory(data: object) -> bool:
    """Whether it is neither a path nor a list of paths."""
    paths = data if isinstance(data, list) else [data]
    return data is not None and not all(isinstance(path, str | os.PathLike) for path in paths)


def hand_over(data: Any, study: _core.Study, folder: Path) -> None:
    """Writes the data into the folder, and makes it the study's problem."""
    names, columns = _named_columns(data)
    if isinstance(data, tuple) and not study.problem_values("response"):
        study.set_problem("response", [names[-1]])
    if len({len(column) for column in columns}) != 1:
        lengths = {name: len(column) for name, column in zip(names, columns, strict=True)}
        raise _core.InputError(f"the data's columns differ in length: {lengths}")
    # A file's columns are guessed at, but here their types say which hold categories.
    typed = [name for name, column in zip(names, columns, strict=True) if _is_categorical(column)]
    if typed:
        study.set_problem("categories", [*study.problem_values("categories"), *typed])
    study.set_problem(
        "response", [_as_name(v, names) for v in study.problem_values("response")] or [""]
    )
    with open(folder / FILE_NAME, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(names)
        writer.writerows(zip(*map(_cells, columns), strict=True))
    study.set_problem("data", [FILE_NAME])
    study.folder = folder


def _as_name(response: Any, names: list[str]) -> Any:
    """A frame's columns may have numbers for names."""
    return f"{response:g}" if isinstance(response, float) and f"{response:g}" in names else response


def _named_columns(data: Any) -> tuple[list[str], list[Any]]:
    if isinstance(data, tuple):
        if len(data) != 2 or np.shape(data[1])[1:] not in [(), (1,)]:
            raise _core.InputError("data as a tuple must be (X, y), with one y for each row of X")
        names, columns = _named_columns(data[0])
        return [*names, "response" if "y" in names else "y"], [*columns, np.ravel(data[1])]
    if isinstance(data, Mapping) or hasattr(data, "columns"):
        keys = list(data if isinstance(data, Mapping) else data.columns)
        if len(set(keys)) < len(keys):
            raise _core.InputError("the data has several columns of one name")
        return [str(key) for key in keys], [data[key] for key in keys]
    table = np.asarray(data)
    if table.ndim != 2:
        raise _core.InputError(
            f"data must be a file, a data frame, (X, y) or a 2-D array; its shape is {table.shape}"
        )
    return [f"x{k + 1}" for k in range(table.shape[1])], list(table.T)


def _is_categorical(column: Any) -> bool:
    return str(getattr(column, "dtype", "")).lower().startswith("categor")


def _cells(column: Any) -> list[Any]:
    values = np.asarray(column)
    if values.dtype.kind in "biuf":
        return list(values.astype(np.float64).tolist())
    if values.dtype.kind == "M":
        values = values.astype(str)  # else they would pass for numbers, in some unit of time
    return [np.nan if _is_missing(value) else value for value in values.tolist()]


def _is_missing(value: object) -> bool:
    return value is None or type(value).__name__ in ("NAType", "NaTType")
