"""A digest of a Python object and of the user's code behind it, so that an edit forces a refit.

Objects that behave differently must never share a digest. So an object is taken apart by Python's
own reduction protocol, the one that pickle uses. Functions, classes and modules, which pickle would
record by name, are read instead, unless they belong to an installed library.
"""

import copyreg
import dis
import functools
import hashlib
import importlib
import importlib.metadata
import importlib.util
import sys
import sysconfig
import threading
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CellType, CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

from riskbench import _core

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
_ATOMS = (type(None), bool, int, float, complex, str, bytes, type(...))
_MADE_AT_RUN_TIME = 1 << 9  # Py_TPFLAGS_HEAPTYPE
_LOCKS = (type(threading.Lock()), type(threading.RLock()))
# Code that calls one of these can reach a value without naming it.
_REFLECTION = {"eval", "exec", "globals", "__import__"}


def fingerprint(value: object) -> str:
    """Ends in "?", with a warning, if some part of the value could not be identified."""
    reader = _Reader(with_code=True)
    digest = reader.digest(value)
    if not reader.unidentified:
        return digest
    warnings.warn(
        f"riskbench cannot tell whether {reader.unidentified[0]} has changed, so what depends on "
        "it is fitted again at every run",
        stacklevel=2,
    )
    return digest + "?"


def settings_digest(value: object) -> str:
    """The same, with functions and classes known by name alone: it survives an edit to code."""
    return _Reader(with_code=False).digest(value)


def _is_installed(file: str | None) -> bool:
    return file is not None and (
        "site-packages" in file or any(map(Path(file).is_relative_to, _INSTALLED))
    )


@functools.cache
def _version_of(package: str) -> str:
    if package == "riskbench":
        return f"{_core.describe_build()['version']} {_core.Registry().fingerprint()}"
    if package in sys.stdlib_module_names:
        return sys.version
    return " ".join(map(importlib.metadata.version, sorted(_distributions().get(package, []))))


_distributions = functools.cache(importlib.metadata.packages_distributions)


def _library_version(module: str | None) -> str | None:
    """None for the user's own modules, whose code is read instead."""
    package = (module or "").partition(".")[0]
    file = getattr(sys.modules.get(package), "__file__", None)
    built_in = file is None and package in sys.stdlib_module_names
    if package == "riskbench" or built_in or (package != "__main__" and _is_installed(file)):
        return _version_of(package)
    return None


def _goes_by_its_name(value: Any) -> bool:
    """Not so a function that a library made at run time, around the caller's values."""
    found: Any = sys.modules.get(value.__module__)
    for name in value.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is value


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _imported(name: str, package: str | None) -> object:
    """What an import inside a function brings in. A library is not loaded just to be named."""
    top = name.partition(".")[0]
    try:
        spec = None if name.startswith(".") else importlib.util.find_spec(top)
        if spec and (spec.origin in ("built-in", "frozen") or _is_installed(spec.origin)):
            return [name, _version_of(top)]
        return importlib.import_module(name, package)
    except (ImportError, ValueError):
        return name


class _Reader:
    """One walk over all that a value is made of."""

    def __init__(self, with_code: bool) -> None:
        self.with_code = with_code
        self.unidentified: list[str] = []
        # By id: the order of first meeting, and the object, so that no other takes its id.
        self._seen: dict[int, tuple[int, object]] = {}

    def digest(self, value: object) -> str:
        digest = hashlib.sha256()
        pending = [value]
        while pending:
            item = pending.pop()
            if type(item) in _ATOMS:
                text = item if isinstance(item, bytes) else ascii(item).encode()
                digest.update(b"%s %d " % (type(item).__name__.encode(), len(text)) + text)
            elif id(item) in self._seen:
                digest.update(b"again %d " % self._seen[id(item)][0])
            else:
                if type(item) is not tuple:  # whether two equal tuples are one is an accident
                    self._seen[id(item)] = (len(self._seen), item)
                pieces = self._pieces(item)
                digest.update(b"%s %d " % (type(item).__name__.encode(), len(pieces)))
                pending.extend(reversed(pieces))
        return digest.hexdigest()[:16]

    def _pieces(self, value: Any) -> list[Any]:
        kind = type(value)
        if kind in (list, tuple):
            return list(value)
        if kind in (dict, MappingProxyType):
            return list(value.items())
        if isinstance(value, set | frozenset):
            return [kind, getattr(value, "__dict__", None), *sorted(map(self._apart, value))]
        if isinstance(value, ModuleType | type | FunctionType):
            return self._definition(value)
        if kind in _LOCKS or any(value is stream for stream in (sys.stdout, sys.stderr)):
            return []  # nothing in these can change a result
        match value:
            case CodeType():
                names = [value.co_names, value.co_varnames, value.co_freevars]
                arguments = [value.co_argcount, value.co_posonlyargcount, value.co_kwonlyargcount]
                steps = [value.co_code, value.co_exceptiontable, value.co_consts, value.co_flags]
                return [*names, *arguments, *steps]
            case CellType():
                return [] if value == CellType() else [value.cell_contents]
            case MethodType():
                return [value.__func__, value.__self__]
            case staticmethod() | classmethod():
                return [value.__func__]
            case functools._lru_cache_wrapper():
                return [value.__wrapped__]
            case property():
                return [value.fget, value.fset, value.fdel]
        return self._reduced(value)

    def _apart(self, member: object) -> str:
        """A member of a set, read so that the order of the members does not matter."""
        seen = dict(self._seen)
        digest = self.digest(member)
        self._seen = seen
        return digest

    def _reduced(self, value: Any) -> list[Any]:
        kind = type(value)
        reduce = copyreg.dispatch_table.get(kind, lambda held: held.__reduce_ex__(4))
        try:
            reduced = reduce(value)
        except Exception:  # an open file, a generator, an extension's object
            self.unidentified.append(f"an object of type {kind.__qualname__}")
            return [kind]
        # A class of the user's may leave out of a pickle what it does use.
        own = (
            getattr(value, "__dict__", None) if _library_version(kind.__module__) is None else None
        )
        if isinstance(reduced, str):  # the name of a global, such as one of NumPy's functions
            module = getattr(value, "__module__", None)
            wrapped = getattr(value, "__wrapped__", None)
            return [kind, reduced, _library_version(module), wrapped, own]
        items = [list(rest) if isinstance(rest, Iterator) else rest for rest in reduced[3:]]
        return [kind, *reduced[:3], *items, own]

    def _definition(self, value: Any) -> list[Any]:
        if isinstance(value, ModuleType):
            version = _library_version(value.__name__)
            if version is not None or not self.with_code:
                return [value.__name__, version if self.with_code else None]
            return [item for item in vars(value).items() if not item[0].startswith("__")]
        if not self.with_code:
            return [value.__qualname__]
        version = _library_version(value.__module__)
        is_compiled_class = isinstance(value, type) and not value.__flags__ & _MADE_AT_RUN_TIME
        if version is not None and (is_compiled_class or _goes_by_its_name(value)):
            return [value.__module__, value.__qualname__, version]
        if isinstance(value, type):
            members = [item for item in vars(value).items() if item[0] not in _BOOKKEEPING]
            return [value.__qualname__, type(value), value.__bases__, *members]
        closed = [value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)]
        # A library's own globals are covered by its version.
        home = _library_version(value.__globals__.get("__name__"))
        return [value.__code__, *closed, self._reached_from(value) if home is None else home]

    def _reached_from(self, function: FunctionType) -> list[Any]:
        """The globals that a function names, and the modules that it imports."""
        reached: list[Any] = []
        steps = [s for s in _instructions(function.__code__) if s.opname != "EXTENDED_ARG"]
        for i, step in enumerate(steps):
            if step.opname == "IMPORT_NAME":
                level = steps[i - 2].argval  # of a relative import
                package = function.__globals__.get("__package__")
                reached.append(_imported("." * level + step.argval, package))
            elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                if step.argval in function.__globals__:
                    reached.append((step.argval, function.__globals__[step.argval]))
                elif step.argval in _REFLECTION:
                    self.unidentified.append(
                        f"what {function.__qualname__} gets from {step.argval}"
                    )
        return reached
