"""A study's tables and figures, read from its folder."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from riskbench import _core, _kernels, _plot
from riskbench._contestants import registry_with
from riskbench._pieces import offer_declared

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
    "step",
    "recovered",
}


@dataclass(repr=False)
class Results:
    """A study's tables, by the names of their CSV files, and its figures, as plain descriptions."""

    folder: Path
    tables: dict[str, Table]
    findings: list[str]
    figures: dict[str, _plot.Description] = field(default_factory=dict)
    written: bool = True  # whether the folder's files show just this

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

    def frame(self, name: str = "summary") -> Any:
        """A table as a pandas data frame."""
        import pandas

        return pandas.DataFrame(_named("table", name, self.tables))

    def plot(self, ax: Any = None, name: str = "risk") -> Any:
        """Draws a figure in matplotlib, and returns its axes: an array, for several panels.

        ax: where to draw, with one for each panel. By default, a new figure of the printed size.
        name: a key of `figures`. It may also come first, as in `plot("cost")`.
        """
        if isinstance(ax, str):
            ax, name = None, ax
        return _plot.draw(_named("figure", name, self.figures), ax)

    def __repr__(self) -> str:
        return "\n".join([*self.findings, f"Figures and tables: {self.folder}"])

    def _repr_png_(self) -> bytes | None:
        if not self.written:
            return _plot.to_png(self.figures["risk"]) if "risk" in self.figures else None
        figure = self.folder / "risk.png"
        return figure.read_bytes() if figure.exists() else None


def load(folder: str | os.PathLike[str] = "out", *, set: Iterable[str] = ()) -> Results:
    """Reads a study from its store, and writes nothing.

    set: changes to the figures, such as "plot.slopes=false", as for `riskbench report --set`.
    """
    return _read(folder, set, write=False)


def report(folder: str | os.PathLike[str] = "out", *, set: Iterable[str] = ()) -> Results:
    """As `load`, and redraws the folder's tables and figures."""
    return _read(folder, set, write=True)


def with_counts(table: Table) -> Table:
    """Counts become ints. A column of such a name may be none, as spectral's steps are."""
    for name in _COUNTS & table.keys():
        if all(isinstance(v, float) and v.is_integer() for v in table[name] if v is not None):
            table[name] = [None if value is None else int(value) for value in table[name]]
    return table


def _read(folder: str | os.PathLike[str], changes: Iterable[str], write: bool) -> Results:
    offer_declared()
    registry = registry_with({}, (_kernels.BARE | _kernels.DECLARED).values())
    changes = [changes] if isinstance(changes, str) else list(changes)
    tables, findings, figures = _core.report(registry, folder, changes, write)
    return Results(
        Path(folder),
        {name: with_counts(table) for name, table in tables.items()},
        findings,
        {figure["name"]: figure for figure in json.loads(figures)},
        write,
    )


def _named(kind: str, name: str, known: dict[str, Any]) -> Any:
    if name not in known:
        raise _core.InputError(_core.unknown_name(kind, name, list(known)))
    return known[name]


_core.set_painter(_plot.paint)
