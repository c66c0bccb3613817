"""A digest of a Python object and of the user's code behind it, so that an edit forces a refit.

Objects that behave differently must never share a digest. So an object is taken apart by Python's
own reduction protocol, the one that pickle uses. Functions, classes and modules, which pickle would
record by name, are read instead, unless they belong to an installed library.
"""

import _ctypes
import contextlib
import copyreg
import ctypes
import dis
import functools
import hashlib
import importlib.machinery
import importlib.util
import io
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CellType, CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

from riskbench import _core
from riskbench._generators import GENERATORS, is_global, sharing_global_generators
from riskbench._libraries import is_compiled, is_installed, library_version, version_of
from riskbench._settings import unusual_settings

# What Python and scikit-learn note on a class, which says nothing of its behaviour.
_BOOKKEEPING = {
    "__dict__",
    "__weakref__",
    "__doc__",
    "__module__",
    "__firstlineno__",
    "__slotnames__",
    "_abc_impl",
    "__annotations__",
    "__annotations_cache__",
    "__annotate__",
    "__annotate_func__",
    "__static_attributes__",
}
_ATOMS = (type(None), bool, int, float, complex, str, bytes, type(...))
_IMMUTABLE = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE, which no class written in Python has
LOCKS = {type(make()): make for make in (threading.Lock, threading.RLock)}
# Code that calls one of these can reach a value without naming it.
_REFLECTION = {"eval", "exec", "globals", "__import__"}


def fingerprint(value: object, version: object = None) -> str:
    """Ends in "?", with a warning, if some part of the value could not be identified.

    A `version` that the user gives takes the place of the code.
    """
    if settings := unusual_settings():
        value = [value, settings]
    if version is not None:
        return settings_digest([value, str(version)])
    reader = Reader(value)
    if not reader.unidentified:
        return reader.digest
    warnings.warn(
        f"riskbench cannot tell whether {reader.unidentified[0]} has changed, so what depends on "
        "it is fitted again at every run. Give it a version= to say for yourself",
        stacklevel=2,
    )
    return reader.digest + "?"


def settings_digest(value: object) -> str:
    """The same, with functions and classes known by name alone: it survives an edit to code."""
    return Reader(value, with_code=False).digest


def find(module: str, qualified_name: str) -> Any:
    """What a loaded module has under that name, or None. With no name, the module itself."""
    found: Any = sys.modules.get(module)
    for name in filter(None, qualified_name.split(".")):
        found = getattr(found, name, None)
    return found


def _loaded_global(module: str, name: str) -> Any:
    """It asks no `__getattr__`, which may run a file."""
    return getattr(sys.modules.get(module), "__dict__", {}).get(name)


def _goes_by_its_name(value: Any) -> bool:
    """Not so a function that a library made at run time, around the caller's values."""
    return isinstance(value.__module__, str) and find(value.__module__, value.__qualname__) is value


def _compiled_code(module: object) -> bytes | None:
    """The file of an extension module of the user's, whose functions cannot be read."""
    if not is_compiled(module) or library_version(module) is not None:
        return None
    return Path(str(sys.modules[str(module)].__file__)).read_bytes()


def _is_output(value: object) -> bool:
    return isinstance(value, io.IOBase) and not value.closed and not value.readable()


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _spec_of(name: str) -> importlib.machinery.ModuleSpec | None:
    """Unlike importlib's, this imports no package on the way."""
    package = name.rpartition(".")[0]
    if name in sys.modules or not package:
        return importlib.util.find_spec(name)
    folders = getattr(_spec_of(package), "submodule_search_locations", None)
    # Under its last name alone, since a namespace package would look its parent up.
    last = name.removeprefix(package + ".")
    return importlib.machinery.PathFinder.find_spec(last, list(folders)) if folders else None


def _is_library(spec: importlib.machinery.ModuleSpec) -> bool:
    place = spec.origin or next(iter(spec.submodule_search_locations or []), None)
    return place in ("built-in", "frozen") or is_installed(place)


class Reader:
    """One walk over all that a value is made of, and what was met on the way."""

    def __init__(self, value: object, with_code: bool = True) -> None:
        self.with_code = with_code
        self.unidentified: list[str] = []
        self.generators: list[object] = []  # but for the global ones
        self.texts: set[str] = set()  # any of which may name a file
        # Of the user's: the code; the globals that it uses, as `find` takes them; the modules that
        # its functions import; and the files of those that are not loaded.
        self.code: set[CodeType] = set()
        self.globals: set[tuple[str, str]] = set()
        self.imports: set[str] = set()
        self.sources: set[str] = set()
        # By id: the order of first meeting, and the object, so that no other takes its id.
        self._seen: dict[int, tuple[int, object]] = {}
        with sharing_global_generators():
            self.digest = self._walk(value)

    def _walk(self, value: object) -> str:
        digest = hashlib.sha256()
        pending = [value]
        while pending:
            item = pending.pop()
            if isinstance(item, str | os.PathLike):
                self.texts.add(os.fsdecode(item))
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
        if kind in GENERATORS and not is_global(value):
            self.generators.append(value)
        if kind in (list, tuple):
            return list(value)
        if kind in (dict, MappingProxyType):
            return list(value.items())
        if isinstance(value, set | frozenset):
            return [kind, getattr(value, "__dict__", None), *sorted(map(self._apart, value))]
        if isinstance(value, ModuleType | type | FunctionType):
            return self._definition(value)
        if kind in LOCKS or value is sys.stdout or value is sys.stderr or _is_output(value):
            return []  # nothing in these can change a result
        match value:
            case ctypes.CDLL():
                return [value._name, _core.file_hash(str(value._name))]
            case _ctypes.CFuncPtr():
                return [getattr(value, "__name__", None), list((value._objects or {}).values())]
            case CodeType():
                self.code.add(value)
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
                self._note(value)
                return [value.__wrapped__]
            case property():
                return [value.fget, value.fset, value.fdel]
        return self._reduced(value)

    def _apart(self, member: object) -> str:
        """A member of a set, read so that the order of the members does not matter."""
        seen = dict(self._seen)
        digest = self._walk(member)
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
        own = getattr(value, "__dict__", None) if library_version(kind.__module__) is None else None
        if isinstance(reduced, str):  # the name of a global, such as one of NumPy's functions
            module = getattr(value, "__module__", None)
            wrapped = getattr(value, "__wrapped__", None)
            self._note(value)
            return [kind, reduced, library_version(module) or _compiled_code(module), wrapped, own]
        items = [list(rest) if isinstance(rest, Iterator) else rest for rest in reduced[3:]]
        return [kind, *reduced[:3], *items, own]

    def _note(self, value: Any) -> None:
        module, name = getattr(value, "__module__", None), getattr(value, "__qualname__", ".")
        if isinstance(module, str) and "." not in name and _loaded_global(module, name) is value:
            self.globals.add((module, name))

    def _definition(self, value: Any) -> list[Any]:
        if isinstance(value, ModuleType):
            version = library_version(value.__name__)
            if version is not None or not self.with_code:
                return [value.__name__, version if self.with_code else None]
            members = [item for item in vars(value).items() if not item[0].startswith("__")]
            self.globals.update((value.__name__, name) for name, _ in members)
            return [_compiled_code(value.__name__) or members]
        self._note(value)
        if not self.with_code:
            return [value.__qualname__]
        version = library_version(value.__module__)
        if version is not None and _goes_by_its_name(value):
            return [value.__module__, value.__qualname__, version]
        compiled = _compiled_code(value.__module__)
        if isinstance(value, type) and (compiled or value.__flags__ & _IMMUTABLE):
            return [type.__repr__(value), version or compiled]
        if isinstance(value, type):
            members = [item for item in vars(value).items() if item[0] not in _BOOKKEEPING]
            return [value.__qualname__, type(value), value.__bases__, *members]
        closed = [value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)]
        # A library's own globals are covered by its version.
        home = library_version(value.__globals__.get("__name__"))
        return [
            value.__code__,
            *closed,
            self._reached_from(value.__code__, value.__globals__) if home is None else home,
        ]

    def _reached_from(self, code: CodeType, scope: dict[str, Any]) -> list[Any]:
        """The globals that the code names, and the modules that it imports."""
        reached: list[Any] = []
        steps = [s for s in _instructions(code) if s.opname != "EXTENDED_ARG"]
        for i, step in enumerate(steps):
            if step.opname == "IMPORT_NAME":
                level, members = steps[i - 2].argval, steps[i - 1].argval or ()
                with contextlib.suppress(ImportError, ValueError):  # the fit will meet that too
                    name = "." * level + step.argval
                    parts = importlib.util.resolve_name(name, scope.get("__package__")).split(".")
                    reached += self._imported(parts, members)
            elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                if step.argval in scope:
                    reached.append((step.argval, scope[step.argval]))
                    if vars(sys.modules.get(scope.get("__name__", ""), sys)) is scope:
                        self.globals.add((scope["__name__"], step.argval))
                elif step.argval in _REFLECTION:
                    self.unidentified.append(f"what {code.co_qualname} gets from {step.argval}")
        return reached

    def _imported(self, parts: list[str], members: tuple[str, ...]) -> list[Any]:
        """What an import inside a function brings in. Nothing is imported to find that out: a
        module of the user's that is not loaded is compiled, and not run."""
        spec = None if parts == ["__main__"] else _spec_of(parts[0])
        if library_version(parts[0]) is not None or (spec and _is_library(spec)):
            return [parts, version_of(parts[0])]
        names = [".".join(parts[:count]) for count in range(1, len(parts) + 1)]
        found: list[Any] = []
        for name in [*names, *(f"{names[-1]}.{member}" for member in members)]:
            if name in self.imports:
                continue
            self.imports.add(name)
            if name in sys.modules:
                found.append(sys.modules[name])
            elif (spec := _spec_of(name)) and spec.has_location:
                found += self._not_loaded(name, str(spec.origin))
        return found

    def _not_loaded(self, name: str, file: str) -> list[Any]:
        self.sources.add(os.path.abspath(file))
        try:
            code = compile(Path(file).read_bytes(), file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):  # as for a compiled module
            return [_core.file_hash(file)]
        package = name if file.endswith("__init__.py") else name.rpartition(".")[0]
        return [code, self._reached_from(code, {"__package__": package})]
