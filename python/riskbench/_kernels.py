"""Kernels written in Python."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from riskbench import _core
from riskbench._fingerprint import fingerprint
from riskbench._functions import Function, Marked, require_name
from riskbench._values import Array, Value, to_array

_TAKEN = "kernel ridge intercept tuning solver rank name label max_n replicates"


class Kernel(Function):
    """python_kernel.cpp calls `block`."""

    equivariant = True

    def block(self, x: Array, z: Array, options: dict[str, Value]) -> Array:
        values = to_array(self.call(options, x, z))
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
        # Rounding may depend on the shapes, and a distance in single precision magnifies it.
        if min(values.shape) > 3:
            corner = to_array(self.call(options, x[:3], z[-2:]))
            if np.abs(corner - values[:3, -2:]).max() > 1e-3 * np.abs(values).max():
                raise _core.InputError(
                    "the kernel's value at two points depends on the others that it is given, as "
                    "when its width is the median of their distances. Fix that width, or tune it"
                )
        return values


# By name: what @kernel has been applied to in this process, and the bare functions that were used.
DECLARED: dict[str, Kernel] = {}
BARE: dict[str, Kernel] = {}


def kernel(
    name: str,
    *,
    tune: Mapping[str, Iterable[float]] | None = None,
    equivariant: bool = True,
    version: str | int | None = None,
) -> Callable[[Marked], Marked]:
    """Makes a function `(x, z, option=default, ...)` usable in a study, as `kernel = name`.

    It takes arrays of n and m points, and returns the (n, m) array of kernel values.

    tune: values to try for some of its options, where a study leaves them out.
    equivariant: whether it depends on the points' angle and lengths alone. Only such a kernel has a
        predicted curve, and `riskbench check krr` tests the claim.
    version: as for a `Contestant`.
    """
    require_name("kernel", name)

    def declare(function: Marked) -> Marked:
        described = Kernel("kernel", name, function, tune, version)
        described.equivariant = equivariant
        described.read_options("x, z", _TAKEN, "as krr has")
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
    mark = f"{id(function):x}" if "?" in code else code[:8]
    return Kernel("kernel", f"{title}-{mark}", function)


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
        described.update_fingerprint()
    return list(kernels.values())
