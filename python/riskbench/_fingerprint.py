"""A digest of a Python object and of the user's code behind it, so that an edit forces a refit."""

import functools
import hashlib
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

_INSTALLED = [
    Path(sysconfig.get_path(key)) for key in ("stdlib", "platstdlib", "purelib", "platlib")
]
# What Python and scikit-learn note on a class, which says nothing of its behaviour.
_BOOKKEEPING = {
    "__dict__",
    "__weakref__",
    "__doc__",
    "__module__",
    "__firstlineno__",
    "__slotnames__",
    "_abc_impl",
}


def fingerprint(value: object) -> str:
    digest = hashlib.sha256()
    for part in _parts(value, {}):
        digest.update(part.encode() + b"\0")
    return digest.hexdigest()[:16]


def _library_version(name: str) -> str | None:
    """None for the user's own modules, whose code is read instead."""
    package = name.partition(".")[0]
    file = getattr(sys.modules.get(name), "__file__", None)
    installed = file and (
        "site-packages" in file or any(map(Path(file).is_relative_to, _INSTALLED))
    )
    if package == "riskbench":
        return str(sys.modules["riskbench._core"].describe_build()["commit"])
    if installed or package in sys.stdlib_module_names:
        return str(getattr(sys.modules.get(package), "__version__", ""))
    return None


def _global_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)


def _parts(value: Any, seen: dict[int, Any]) -> Iterator[str]:
    if value is None or isinstance(value, bool | int | float | complex | str | bytes):
        yield repr(value)
    elif isinstance(value, set | frozenset):
        yield from sorted(map(fingerprint, value))
    elif isinstance(value, tuple) or id(value) not in seen:
        seen[id(value)] = value  # kept alive, so that no other object takes its id
        yield type(value).__name__
        for piece in _pieces(value):
            yield from _parts(piece, seen)


def _pieces(value: Any) -> list[Any]:
    """What the value is made of."""
    if isinstance(value, ModuleType):
        version = _library_version(value.__name__)
        public = {key: item for key, item in vars(value).items() if not key.startswith("__")}
        return [public] if version is None else [value.__name__, version]
    if isinstance(value, type | FunctionType):
        version = _library_version(value.__module__ or "")
        if version is not None:
            return [
                value.__module__,
                value.__qualname__,
                version,
                getattr(value, "__wrapped__", None),
            ]
    match value:
        case list() | tuple():
            return list(value)
        case dict():
            return list(value.items())
        case type():
            return [
                value.__bases__,
                {k: v for k, v in vars(value).items() if k not in _BOOKKEEPING},
            ]
        case FunctionType():
            used = {name: value.__globals__.get(name) for name in _global_names(value.__code__)}
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            return [value.__code__, value.__defaults__, value.__kwdefaults__, cells, used]
        case CodeType():
            return [value.co_code, value.co_consts, value.co_names]
        case property():
            return [value.fget, value.fset]
        case functools.partial():
            return [value.func, value.args, value.keywords]
    if hasattr(value, "__wrapped__") or hasattr(value, "__func__"):
        return [getattr(value, key, None) for key in ("__wrapped__", "__func__", "__self__")]
    if hasattr(value, "get_params") or _library_version(type(value).__module__) is None:
        return [type(value), getattr(value, "__dict__", None)]
    try:
        return [cloudpickle.dumps(value)]
    except (TypeError, AttributeError):  # such as a lock or an open file, which holds no code
        return [type(value)]
