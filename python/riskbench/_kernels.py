"""Kernels and filters written in Python: the parts that a built-in estimator can be given."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

from riskbench import _core
from riskbench._fingerprint import fingerprint
from riskbench._functions import Decorated, Function, require_name
from riskbench._values import Array, Value, to_array

_TAKEN = "kernel ridge intercept tuning solver rank name label max_n replicates"
_TAKEN_BY_SPECTRAL = "kernel filter ridge intercept gamma name label max_n replicates"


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


class Filter(Function):
    """python_kernel.cpp calls `share`."""

    qualification: float | None = None

    def share(self, u: Array, options: dict[str, Value]) -> Array:
        with np.errstate(all="ignore"):  # what is not finite is refused later, with its u
            values = to_array(self.call(options, u))
        if values.shape != u.shape:
            raise _core.InputError(
                f"a filter takes an array of u, and gives one value for each; but {len(u)} gave "
                f"the shape {values.shape}"
            )
        return values


# By kind and name.
Parts: TypeAlias = dict[tuple[str, str], Function]
# What has been decorated in this process, and the bare functions that were used.
DECLARED: Parts = {}
BARE: Parts = {}
KINDS = {"kernel": Kernel, "filter": Filter}


def kernel(
    name: str,
    *,
    tune: Mapping[str, Iterable[float]] | None = None,
    equivariant: bool = True,
    version: str | int | None = None,
) -> Callable[[Decorated], Decorated]:
    """Makes a function `(x, z, option=default, ...)` usable in a study, as `kernel = name`.

    It takes arrays of n and m points, and returns the (n, m) array of kernel values.

    tune: values to try for some of its options, where a study leaves them out.
    equivariant: whether it depends on the points' angle and lengths alone. Only such a kernel has a
        predicted curve, and `riskbench check krr` tests the claim.
    version: as for a `Contestant`.
    """
    require_name("kernel", name)

    def declare(function: Decorated) -> Decorated:
        described = Kernel("kernel", name, function, tune, version)
        described.equivariant = equivariant
        described.read_options("x, z", _TAKEN, "as krr has")
        DECLARED["kernel", described.name] = described
        return function

    return declare


def filter(
    name: str, *, qualification: float | None = None, version: str | int | None = None
) -> Callable[[Decorated], Decorated]:
    """Makes a function `(u, option=default, ...)` usable by `spectral`, as `filter = name`.

    It takes an array of u = eigenvalue / λ, and returns the share of the labels that is fitted
    along each eigenvector: u / (1 + u) for ridge.

    qualification: the q in 1 - φ(u) = O(u^-q), for the exponent that theorems promise.
    version: as for a `Contestant`.
    """
    require_name("filter", name)

    def declare(function: Decorated) -> Decorated:
        described = Filter("filter", name, function, version=version)
        described.qualification = qualification
        described.read_options("u", _TAKEN_BY_SPECTRAL, "as spectral has")
        DECLARED["filter", described.name] = described
        return function

    return declare


def describe(function: Callable[..., Any], kind: str) -> Function:
    """As its decorator described it. A bare function is known by its code, and has no options."""
    for known in DECLARED.values():
        if known.function is function and known.kind == kind:
            return known
    title = re.sub(r"\W", "", getattr(function, "__name__", type(function).__name__))
    code = fingerprint(function)
    suffix = f"{id(function):x}" if "?" in code else code[:8]
    return KINDS[kind](kind, f"{title}-{suffix}", function)


def by_name(part: Any, used: Parts, key: str = "") -> Any:
    """A study, or a part of it, with each such function replaced by its name in `used`."""
    if isinstance(part, Mapping):
        return {k: v if k == "problem" else by_name(v, used, str(k)) for k, v in part.items()}
    if isinstance(part, list | tuple):
        return [by_name(item, used, key) for item in part]
    kind = key.lower()
    if kind not in KINDS or not callable(part):
        return part
    described = describe(part, kind)
    used[kind, described.name] = described
    if (kind, described.name) not in DECLARED:
        BARE[kind, described.name] = described
    return described.name


def current(parts: Parts) -> list[Function]:
    """With their fingerprints as they are now: a global may have changed since."""
    for described in parts.values():
        described.update_fingerprint()
    return list(parts.values())


def registry_of(parts: Iterable[Function]) -> _core.Registry:
    registry = _core.Registry()
    for part in parts:
        (registry.add_kernel if part.kind == "kernel" else registry.add_filter)(part)
    return registry
