"""The seeds and thread counts in a model, however deep: in a pipeline, its folds or its grid."""

from collections.abc import Iterator
from numbers import Integral
from types import FunctionType, ModuleType
from typing import Any

from riskbench._generators import mixed


def _tables(model: object) -> dict[int, dict[Any, Any]]:
    """By id: every dict in it, and the attributes of every object."""
    tables: dict[int, dict[Any, Any]] = {}
    seen, pending = set(), [model]
    while pending:
        item = pending.pop()
        if id(item) in seen or isinstance(item, ModuleType | type | FunctionType):
            continue
        seen.add(id(item))
        if isinstance(item, dict):
            tables[id(item)] = item
            pending += item.values()
        elif isinstance(item, list | tuple):
            pending += item
        elif hasattr(item, "__dict__"):
            pending.append(vars(item))
    return tables


def _whole_numbers(table: dict[Any, Any], *names: str) -> Iterator[str]:
    return (
        name
        for name in names
        if isinstance(table.get(name), Integral) and not isinstance(table[name], bool)
    )


def has_fixed_seed(model: object) -> bool:
    return any(
        any(_whole_numbers(table, "random_state", "seed")) for table in _tables(model).values()
    )


def prepare_for_cell(copy: object, original: object, seed: int, threads: int) -> None:
    """Mixes its seeds with the cell's, and keeps its `n_jobs` to the cell's threads.

    What the copy shares with the original, as a frozen estimator does, is left alone.
    """
    shared = _tables(original)
    for table in [own for key, own in _tables(copy).items() if key not in shared]:
        for name in _whole_numbers(table, "random_state", "seed"):
            table[name] = mixed(int(table[name]), seed)
        for name in _whole_numbers(table, "n_jobs"):
            table[name] = table[name] if 0 < table[name] < threads else threads
