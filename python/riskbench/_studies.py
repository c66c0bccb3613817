"""Studies, run by the C++ harness."""

import json
import os
import pickle
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import cloudpickle

from riskbench import _core
from riskbench._contestants import declared, enter, registry_with
from riskbench._data import hand_over, is_in_memory
from riskbench._fingerprint import fingerprint
from riskbench._pieces import name_of_target, offer_declared
from riskbench._values import Array, one_for_each_row, to_value

Study: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
# A list for each column, as pandas.DataFrame takes it. None marks a value that does not apply.
Table: TypeAlias = dict[str, list[Any]]

_COUNTS = {
    "d",
    "m",
    "n",
    "n_min",
    "n_max",
    "replicate",
    "replicates",
    "failed",
    "missing",
    "recovered",
}


@dataclass(repr=False)
class Results:
    """A study's tables, by the names of their CSV files. `folder` has those, and the figures."""

    folder: Path
    tables: dict[str, Table]
    findings: list[str]

    @property
    def runs(self) -> Table:
        return self.tables["runs"]

    @property
    def summary(self) -> Table:
        return self.tables["summary"]

    @property
    def rates(self) -> Table:
        return self.tables["rates"]

    @property
    def theory(self) -> Table:
        return self.tables["theory"]

    def __repr__(self) -> str:
        return "\n".join([*self.findings, f"Figures and tables: {self.folder}"])

    def _repr_png_(self) -> bytes | None:
        figure = self.folder / "risk.png"
        return figure.read_bytes() if figure.exists() else None


def run(
    study: Study,
    contestants: Mapping[str, Any] | None = None,
    *,
    out: str | os.PathLike[str] = "out",
    set: Iterable[str] = (),
    target: Callable[..., Any] | None = None,
    threads: int | None = None,
    retry_failed: bool = False,
    quiet: bool = False,
    reuse: bool = False,
    data: Any = None,
) -> Results:
    """Runs the cells that `out` does not hold yet, and reports. Ctrl-C keeps every finished cell.

    study: a study file, a stock study's name, or a dict with the keys of a study file.
    contestants: by label, regressors or `Contestant`s to run beside the study's estimators.
    set: changes to the study, as for --set.
    target: a function from an (n, d) array to n values, to learn in place of the teacher; or
        one marked with @riskbench.target.
    reuse: keep the stored cells whose code has changed, rather than refit them.
    data: a data set, as the problem's `data` may be too: a CSV file, a data frame, or (X, y).
    """
    if isinstance(study, Mapping) and is_in_memory(study.get("problem", {}).get("data")):
        problem = dict(study["problem"])
        own = problem.pop("data")
        study, data = {**study, "problem": problem}, own if data is None else data
    loaded = _load(study)
    if isinstance(data, str | os.PathLike):
        loaded.set(f"problem.data={os.fspath(data)}")
    for assignment in [set] if isinstance(set, str) else set:
        loaded.set(assignment)
    descriptions = declared()
    for entry in enter(contestants or {}, descriptions):
        loaded.add_estimator(entry)
    pieces = offer_declared()
    targets = {} if target is None else _set_target(loaded, target)

    # Workers get the code itself, so that what was defined in a notebook reaches them.
    with tempfile.TemporaryDirectory() as scratch:
        if is_in_memory(data):
            hand_over(data, loaded, Path(scratch))
        payload = Path(scratch) / "code.pickle"
        code = cloudpickle.dumps((descriptions, targets, pieces))
        payload.write_bytes(pickle.dumps((sys.path, code)))
        worker = [sys.executable, "-P", "-m", "riskbench._worker", str(payload)]
        _core.run(
            loaded,
            registry_with(descriptions),
            worker,
            out,
            threads or 0,
            retry_failed,
            quiet,
            reuse,
        )
    return report(out)


def report(folder: str | os.PathLike[str] = "out") -> Results:
    """Redraws a folder's tables and figures from its store, with no fitting."""
    offer_declared()
    tables, findings = _core.report(_core.Registry(), folder)
    return Results(
        Path(folder), {name: _by_column(*table) for name, table in tables.items()}, findings
    )


def theory(study: Study) -> Table:
    """The floor, the limits and the predicted curves of a study, with no fitting."""
    offer_declared()
    tables, _ = _core.theory(_load(study), registry_with(declared()))
    return _by_column(*tables["theory"])


def _set_target(
    study: _core.Study, target: Callable[..., Any]
) -> dict[str, Callable[[Array], Array]]:
    """Returns what the workers must add: a bare function, by the name that its cells go under."""
    declared_as = name_of_target(target)
    named = {str(value).lower() for value in study.problem_values("target")}
    if others := named - {declared_as or "network"}:
        raise _core.InputError(
            f"the study has target = {others.pop()!r}, and run() was given a target too: choose one"
        )
    if declared_as:
        study.set(f"problem.target={declared_as}")
        return {}
    name = "python-" + fingerprint(target).replace("?", secrets.token_hex(8))
    function = one_for_each_row(target)
    _core.add_target_function(name, function)
    study.set("problem.teacher=function")
    study.set(f"problem.function={name}")
    return {name: function}


def _by_column(columns: list[str], rows: list[list[Any]]) -> Table:
    table = {name: [row[i] for row in rows] for i, name in enumerate(columns)}
    for name in _COUNTS & table.keys():
        table[name] = [None if value is None else int(value) for value in table[name]]
    return table


def _load(study: Study) -> _core.Study:
    if not isinstance(study, Mapping):
        return _core.Study.load(os.fspath(study))
    return _core.Study.parse(
        "".join(f"{_toml(key)} = {_toml(value)}\n" for key, value in study.items()), "study.toml"
    )


def _toml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(to_value(value), ensure_ascii=False)
