"""Carries the user's code to the workers as it is loaded, so that what was fingerprinted runs.

Each part, such as a contestant, goes in a pickle of its own, so one that cannot travel stops no
other. A worker does not import the user's modules: it makes empty ones, and fills them from the
pickles. Only a global that no pickle can hold is made again from its module's file.
"""

import contextlib
import ctypes
import functools
import importlib.util
import io
import pickle
import sys
from collections.abc import Iterator, Mapping
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, TypeAlias

import cloudpickle

from riskbench._fingerprint import LOCKS, Reader, find
from riskbench._generators import sharing_global_generators
from riskbench._libraries import is_compiled, library_version
from riskbench._settings import SettingsOnImport, current_settings

Key: TypeAlias = tuple[str, str]  # the key of a study that chooses a part, and its value there


class Outline(NamedTuple):
    """Of one of the user's modules."""

    file: str
    folders: list[str] | None  # of a package
    names: list[str]


def _own_modules() -> dict[str, ModuleType]:
    """But for __main__ and compiled ones, which pickle already treats as it must."""
    return {
        name: module
        for name, module in list(sys.modules.items())
        if isinstance(module, ModuleType)
        and vars(module).get("__name__") == name != "__main__"
        and str(vars(module).get("__file__")).endswith(".py")
        and library_version(name) is None
    }


_OUTLINES: dict[str, Outline] = {}  # in a worker
_RUNNING: set[str] = set()  # the modules whose files are, which may import themselves


@functools.cache
def _run_file(name: str) -> dict[str, Any]:
    """What the file defines. It runs in the module, so its functions see the values sent."""
    module = _module(name)
    sent = dict(vars(module))
    _RUNNING.add(name)
    try:
        SourceFileLoader(name, _OUTLINES[name].file).exec_module(module)
        return dict(vars(module))
    finally:
        _RUNNING.remove(name)
        vars(module).update(sent)


def _from_file(module: str, name: str) -> Any:
    defined = _run_file(module)
    if name not in defined:
        raise AttributeError(f"{module}.{name} cannot be pickled, and its file does not define it")
    return defined[name]


def _module(name: str) -> ModuleType:
    """In a worker: the one that the pickles fill."""
    if name in sys.modules:
        return sys.modules[name]
    file, folders, names = _OUTLINES[name]

    def not_sent(member: str) -> Any:
        if member == "__all__" and member not in names:
            return [public for public in names if not public.startswith("_")]
        if member in names and name not in _RUNNING:
            return _from_file(name, member)
        if "__getattr__" in names and not member.startswith("__") and name not in _RUNNING:
            return _from_file(name, "__getattr__")(member)
        raise AttributeError(f"module {name!r} has no attribute {member!r}")

    spec = ModuleSpec(name, SourceFileLoader(name, file), origin=file)
    spec.submodule_search_locations, spec.has_location = folders, True
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    vars(module)["__getattr__"] = not_sent
    package, _, member = name.rpartition(".")
    if package:
        owner = _module(package) if package in _OUTLINES else importlib.import_module(package)
        vars(owner).setdefault(member, module)
    return module


def _globals_of(name: str) -> dict[str, Any]:
    return vars(_module(name))


def _fill(module: ModuleType, members: dict[str, Any]) -> None:
    vars(module).update(members)


def _cached(function: FunctionType, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


class _Globals:
    """Stands for a module's globals, so that its functions share them in a worker too."""

    def __init__(self, module: str) -> None:
        self.module = module

    def __reduce__(self) -> Any:
        return _globals_of, (self.module,)


class _Pickler(cloudpickle.Pickler):
    """`left` has the globals to leave behind, by id."""

    def __init__(self, modules: Mapping[str, ModuleType], left: Mapping[int, Key]) -> None:
        self.file = io.BytesIO()
        super().__init__(self.file)
        self._modules, self._left = modules, left
        self.tried: object = None  # one of those, that is pickled all the same
        self.globals_ref.update({id(vars(own)): _Globals(name) for name, own in modules.items()})

    def persistent_id(self, value: Any) -> Any:
        return None if value is self.tried else self._left.get(id(value))

    def reducer_override(self, value: Any) -> Any:
        if type(value) in LOCKS:  # it holds nothing that could change a result
            return LOCKS[type(value)], ()
        if isinstance(value, ctypes.CDLL):
            raise TypeError("a ctypes library cannot be pickled")
        if (
            type(value) is functools._lru_cache_wrapper
            and library_version(value.__module__) is None
        ):
            return _cached, (value.__wrapped__, value.cache_parameters())
        # cloudpickle would take these by value too, if they lie in a package of the user's.
        if isinstance(value, ModuleType) and is_compiled(value.__name__):
            return importlib.import_module, (value.__name__,)
        if isinstance(value, type) and is_compiled(value.__module__):
            return NotImplemented
        if isinstance(value, ModuleType) and value.__name__ in self._modules:
            members = {
                name: member
                for name, member in vars(value).items()
                if not name.startswith("__") and id(member) not in self._left
            }
            return _module, (value.__name__,), members, None, None, _fill
        return super().reducer_override(value)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, key: Key) -> Any:
        return _from_file(*key)


@contextlib.contextmanager
def _by_value(modules: Mapping[str, ModuleType]) -> Iterator[None]:
    added = modules.keys() - cloudpickle.list_registry_pickle_by_value()
    for name in added:
        cloudpickle.register_pickle_by_value(modules[name])
    try:
        yield
    finally:
        for name in added:
            cloudpickle.unregister_pickle_by_value(modules[name])


def _pickled(part: object, modules: Mapping[str, ModuleType]) -> bytes:
    """With the modules that it imports as it runs, and what it uses by name in any module."""
    reader = Reader(part)
    used = {key: find(*key) for key in sorted(reader.globals) if key[0] in modules}
    imported = [modules[name] for name in sorted(reader.imports & modules.keys())]

    def dumps(left: dict[int, Key]) -> bytes:
        pickler = _Pickler(modules, left)
        sent = {key: value for key, value in used.items() if id(value) not in left}
        pickler.dump((part, sent, imported))
        return pickler.file.getvalue()

    # A value that several modules name is made again by the one that defined it.
    at_home = sorted(used, key=lambda key: getattr(used[key], "__module__", None) == key[0])
    every = {id(used[key]): key for key in at_home}

    def can_travel(value: object) -> bool:
        """Apart from the other globals that it refers to."""
        pickler = _Pickler(modules, every)
        pickler.tried = value
        try:
            pickler.dump(value)
        except Exception:  # a global may hold anything
            return False
        return True

    with contextlib.suppress(Exception):
        return dumps({})
    return dumps({place: key for place, key in every.items() if not can_travel(used[key])})


def pack(parts: Mapping[Key, object]) -> tuple[bytes, dict[Key, str]]:
    """What a worker unpacks, and why each part that cannot travel cannot."""
    modules = _own_modules()
    pickles, faults = {}, {}
    with sharing_global_generators(), _by_value(modules):
        for key, part in parts.items():
            try:
                pickles[key] = _pickled(part, modules)
            except Exception as error:
                faults[key] = (
                    f"it cannot be sent to the workers ({error}). Make that object inside the "
                    "function that uses it, or as a global of a module that you import"
                )
    outlines = {
        name: Outline(str(own.__file__), vars(own).get("__path__") and list(own.__path__), dir(own))
        for name, own in modules.items()
    }
    return pickle.dumps((sys.path, current_settings(), outlines, pickles, faults)), faults


def unpack(packed: bytes) -> tuple[dict[Key, Any], dict[Key, str]]:
    """The parts that arrived, and what kept each of the others."""
    sys.path[:], settings, outlines, pickles, faults = pickle.loads(packed)
    sys.meta_path.insert(0, SettingsOnImport(settings))
    _OUTLINES.update(outlines)
    parts = {}
    for key, pickled in pickles.items():
        try:
            parts[key], used, _ = _Unpickler(io.BytesIO(pickled)).load()
        except Exception as error:
            faults[key] = f"a worker could not load it ({type(error).__name__}: {error})"
            continue
        for (module, name), value in used.items():
            vars(_module(module))[name] = value
    return parts, faults
