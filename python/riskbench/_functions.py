"""A function that the user has decorated, whose keyword parameters are its options."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from typing import Any, TypeVar

from riskbench import _core
from riskbench._fingerprint import fingerprint
from riskbench._values import Value, to_value

Decorated = TypeVar("Decorated", bound=Callable[..., Any])


class Function:
    """What the extension module reads, as `Declared` in bindings.hpp."""

    def __init__(
        self,
        kind: str,
        name: str,
        function: Callable[..., Any],
        tune: Mapping[str, Iterable[float]] | None = None,
        version: str | int | None = None,
    ) -> None:
        self.kind, self.name, self.function = kind, name.lower(), function
        self.summary = (inspect.getdoc(function) or "written in Python").splitlines()[0]
        self.grids = {key.lower(): sorted(map(float, grid)) for key, grid in (tune or {}).items()}
        self.version = version
        self.fingerprint = ""
        self._parameters: dict[str, inspect.Parameter] = {}
        self.defaults: dict[str, Value] = {}
        self.counts: list[str] = []

    def read_options(self, arguments: str, taken: str, by: str) -> None:
        """They are the parameters after `arguments`. None may have a name that is `taken`."""
        parameters = list(inspect.signature(self.function).parameters.values())
        options = parameters[(count := len(arguments.split())) :]
        if len(parameters) < count or any(o.default is o.empty for o in options):
            raise _core.InputError(
                f"the {self.kind} {self.name!r} must take ({arguments}), and then only options "
                "with defaults"
            )
        self._parameters = {o.name.lower(): o for o in options if isinstance(o.default, Real | str)}
        if len(self._parameters) < sum(isinstance(o.default, Real | str) for o in options):
            raise _core.InputError(
                f"{self.name!r} has options that differ only in case, which a study ignores"
            )
        self.defaults = {key: to_value(o.default) for key, o in self._parameters.items()}
        self.counts = [
            key for key, o in self._parameters.items() if isinstance(o.default, Integral)
        ]
        for key in self.defaults.keys() & taken.split():
            raise _core.InputError(f"{self.name!r} has an option {key!r}, {by}")
        for key, grid in self.grids.items():
            if key not in self.defaults or not grid:
                raise _core.InputError(
                    f"cannot tune {key!r}: it needs values, and to be an option of {self.name!r}"
                )

    def update_fingerprint(self) -> None:
        """A global that it reads may have changed since it was decorated."""
        self.fingerprint = fingerprint([self.function, self.grids, self.defaults], self.version)

    def call(self, options: dict[str, Value], *arguments: Any) -> Any:
        """A whole number is an int again, where its default was one."""
        given = {}
        for key, value in options.items():
            option = self._parameters[key]
            whole = isinstance(value, float) and value.is_integer()
            given[option.name] = (
                int(value) if whole and isinstance(option.default, Integral) else value
            )
        return self.function(*arguments, **given)


def require_name(kind: str, name: object) -> None:
    if not isinstance(name, str):
        raise _core.InputError(f'@riskbench.{kind} needs a name, as in @riskbench.{kind}("mine")')
