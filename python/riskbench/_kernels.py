"""Kernels written in Python."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np

from riskbench import _core
from riskbench._fingerprint import fingerprint
from riskbench._values import Array, Value, to_array, to_value

_Function = TypeVar("_Function", bound=Callable[..., Any])

_TAKEN = {
    "kernel",
    "ridge",
    "intercept",
    "tuning",
    "solver",
    "rank",
    "name",
    "label",
    "max_n",
    "replicates",
}


class Kernel:
    """What the extension module reads, in python_kernel.cpp."""

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        tune: Mapping[str, Iterable[float]] | None = None,
        equivariant: bool = True,
    ) -> None:
        self.name = name.lower()
        self.function = function
        self.equivariant = equivariant
        self.summary = (inspect.getdoc(function) or "written in Python").splitlines()[0]
        self.grids = {key.lower(): sorted(map(float, grid)) for key, grid in (tune or {}).items()}
        self.fingerprint = ""
        self._parameters: dict[str, inspect.Parameter] = {}
        self.defaults: dict[str, Value] = {}

    def read_options(self) -> None:
        """The parameters after x and z become its options."""
        parameters = list(inspect.signature(self.function).parameters.values())
        if len(parameters) < 2 or any(p.default is p.empty for p in parameters[2:]):
            raise _core.InputError(
                f"the kernel {self.name!r} must take (x, z), and then only options with defaults"
            )
        self._parameters = {
            p.name.lower(): p for p in parameters[2:] if isinstance(p.default, Real | str)
        }
        self.defaults = {key: to_value(p.default) for key, p in self._parameters.items()}
        if taken := _TAKEN & self.defaults.keys():
            raise _core.InputError(f"{self.name!r} has an option {taken.pop()!r}, as krr has")
        for key, grid in self.grids.items():
            if key not in self.defaults or not grid:
                raise _core.InputError(
                    f"cannot tune {key!r}: it needs values, and to be an option of {self.name!r}"
                )

    def block(self, x: Array, z: Array, options: dict[str, Value]) -> Array:
        given: dict[str, Any] = {}
        for key, value in options.items():
            parameter = self._parameters[key]
            whole = isinstance(value, float) and value.is_integer()
            given[parameter.name] = (
                int(value) if whole and isinstance(parameter.default, Integral) else value
            )
        values = to_array(self.function(x, z, **given))
        if values.shape != (len(x), len(z)):
            raise _core.InputError(
                f"a kernel takes arrays of n and m rows, and gives an (n, m) array; but "
                f"{len(x)} and {len(z)} rows gave the shape {values.shape}"
            )
        if not np.isfinite(values).all():
            raise _core.InputError("the kernel gave a value that is not finite")
        if (
            x.shape == z.shape
            and np.array_equal(x, z)
            and np.abs(values - values.T).max() > 1e-5 * np.abs(values).max()
        ):
            raise _core.InputError("the kernel is not symmetric: k(x, z) must equal k(z, x)")
        return values


# By name: what @kernel has been applied to in this process, and the bare functions that were used.
DECLARED: dict[str, Kernel] = {}
BARE: dict[str, Kernel] = {}


def kernel(
    name: str, *, tune: Mapping[str, Iterable[float]] | None = None, equivariant: bool = True
) -> Callable[[_Function], _Function]:
    """Makes a function `(x, z, option=default, ...)` usable in a study, as `kernel = name`.

    It takes arrays of n and m points, and returns the (n, m) array of kernel values.

    tune: values to try for some of its options, where a study leaves them out.
    equivariant: whether it depends on the points' angle and lengths alone. Only such a kernel has a
        predicted curve, and `riskbench check krr` tests the claim.
    """
    if not isinstance(name, str):
        raise _core.InputError('@riskbench.kernel needs a name, as in @riskbench.kernel("mine")')

    def declare(function: _Function) -> _Function:
        described = Kernel(name, function, tune, equivariant)
        described.read_options()
        DECLARED[described.name] = described
        return function

    return declare


def describe(function: Callable[..., Any]) -> Kernel:
    """As @kernel described it. A bare function is known by its code, and has no options."""
    for known in DECLARED.values():
        if known.function is function:
            return known
    title = re.sub(r"\W", "", getattr(function, "__name__", type(function).__name__))
    code = fingerprint(function)
    return Kernel(f"{title}-{id(function):x}" if "?" in code else f"{title}-{code[:8]}", function)


def by_name(part: Any, used: dict[str, Kernel], key: str = "") -> Any:
    """A study, or a part of it, with each kernel function replaced by its name in `used`."""
    if isinstance(part, Mapping):
        return {k: v if k == "problem" else by_name(v, used, str(k)) for k, v in part.items()}
    if isinstance(part, list | tuple):
        return [by_name(item, used, key) for item in part]
    if key.lower() != "kernel" or not callable(part):
        return part
    described = describe(part)
    used[described.name] = described
    if described.name not in DECLARED:
        BARE[described.name] = described
    return described.name


def current(kernels: Mapping[str, Kernel]) -> list[Kernel]:
    """With their fingerprints as they are now: a global may have changed since."""
    for described in kernels.values():
        described.fingerprint = fingerprint([described.function, described.grids])
    return list(kernels.values())
