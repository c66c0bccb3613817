"""Studies, run by the C++ harness."""

import os
import re
import secrets
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import tomli_w

from riskbench import _core, _kernels
from riskbench._contestants import by_key, declared, enter, registry_with
from riskbench._data import hand_over, is_in_memory
from riskbench._fingerprint import fingerprint
from riskbench._metrics import offer_metrics
from riskbench._pieces import name_of_target, offer_declared
from riskbench._progress import in_notebook
from riskbench._results import Results, Table, report, with_counts
from riskbench._shipping import pack
from riskbench._values import Array, of_many_points, to_value

Study: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]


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
    test_data: Any = None,
) -> Results:
    """Runs the cells that `out` does not hold yet, and reports. Ctrl-C keeps every finished cell.

    study: a study file, a stock study's name, or a dict with the keys of a study file.
    contestants: by label, regressors or `Contestant`s to run beside the study's estimators.
    set: changes to the study, as for --set.
    target: a function from an (n, d) array to n values, to learn in place of the teacher; or
        one decorated with @riskbench.target.
    reuse: keep the stored cells whose code has changed, rather than refit them.
    data: a data set, as the problem's `data` may be too: a CSV file, a data frame, or (X, y).
    test_data: likewise, the rows to score on.
    """
    tables = {"data": data, "test_data": test_data}
    if isinstance(study, Mapping):
        problem = dict(study.get("problem", {}))
        for key, argument in list(tables.items()):
            if is_in_memory(problem.get(key)):
                own = problem.pop(key)
                tables[key] = own if argument is None else argument
        if is_in_memory(tables["data"]) and hasattr(problem.get("groups"), "__array__"):
            tables["groups"] = problem.pop("groups")
        study = {**study, "problem": problem} if "problem" in study else study
    if contestants is not None and not isinstance(contestants, Mapping) and contestants != []:
        raise _core.InputError(
            'contestants must be a dict from labels to regressors, as in {"mine": model}'
        )
    kernels = dict(_kernels.DECLARED)
    loaded = _load(study, kernels)
    for key, table in tables.items():
        if isinstance(table, str | os.PathLike):
            loaded.set(f"problem.{key}={os.fspath(table)}")
    for assignment in [set] if isinstance(set, str) else set:
        loaded.set(assignment)
    descriptions = declared()
    entries = enter(contestants or {}, descriptions, kernels)
    for entry in entries:
        loaded.add_estimator(entry)
    pieces = offer_declared()
    metrics = offer_metrics([str(name) for name in loaded.metrics()])
    targets = {} if target is None else _set_target(loaded, target)

    with tempfile.TemporaryDirectory() as scratch:
        hand_over(tables, loaded, Path(scratch))
        payload = Path(scratch) / "code.pickle"
        used = _kernels.current(kernels)
        parts = by_key(descriptions, [*used, *pieces, *metrics])
        packed, faults = pack(parts | {("function", name): own for name, own in targets.items()})
        payload.write_bytes(packed)
        for entry in entries:
            if fault := faults.get(("estimator", str(entry["name"]))):
                warnings.warn(f"{entry['label']} is left to fail: {fault}", stacklevel=2)
        worker = [sys.executable, "-P", "-m", "riskbench._worker", str(payload)]
        flags = (retry_failed, quiet, reuse, in_notebook())
        _core.run(loaded, registry_with(descriptions, used), worker, out, threads or 0, *flags)
    return report(out)


def theory(study: Study) -> Table:
    """The floor, the limits and the predicted curves of a study, with no fitting."""
    offer_declared()
    kernels = dict(_kernels.DECLARED)
    loaded = _load(study, kernels)
    tables, _, _ = _core.theory(loaded, registry_with(declared(), kernels.values()))
    return with_counts(tables["theory"])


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
    function = of_many_points(target)
    _core.add_target_function(name, function)
    study.set("problem.teacher=function")
    study.set(f"problem.function={name}")
    return {name: function}


def _load(study: Study, kernels: _kernels.Parts) -> _core.Study:
    """The kernels and filters in it are added to `kernels`."""
    if not isinstance(study, Mapping):
        return _core.Study.load(os.fspath(study))
    # TOML has a section's own keys before its tables.
    texts = {
        key: tomli_w.dumps({key: value})
        for key, value in _plain(_kernels.by_name(study, kernels)).items()
    }
    keys = sorted(texts, key=lambda key: texts[key].startswith("["))
    try:
        return _core.Study.parse_dict("".join(texts[key] for key in keys))
    except _core.InputError as error:
        owners = [key for key in keys for _ in range(texts[key].count("\n"))]
        place = r"^study\.toml, line (\d+)(, column \d+)?"
        message = re.sub(place, lambda line: f"study[{owners[int(line[1]) - 1]!r}]", str(error))
        raise _core.InputError(message) from None


def _plain(value: Any) -> Any:
    """In TOML's own types. None stands for a key's default."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [_plain(item) for item in value]
    return to_value(value)
