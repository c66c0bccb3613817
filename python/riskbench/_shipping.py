"""Carries the user's code to the workers, so that what was fingerprinted is what runs.

A pickle holds what a module defines by name, and a worker imports that module afresh. That is other
code if the file was edited since, or a global of it was set. So the worker reads what it has
imported, as a fingerprint does. If that differs, it takes a second pickle, which holds the code.
"""

import contextlib
import importlib
import io
import pickle
import sys
from typing import Any

import cloudpickle

from riskbench._fingerprint import LOCKS, Reader, find
from riskbench._generators import sharing_global_generators

Names = list[tuple[str, str]]


def _digest(names: Names) -> str:
    return Reader([find(*name) for name in names]).digest


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A lock holds nothing that could change a result, so the worker gets a new one."""
        if type(value) in LOCKS:
            return LOCKS[type(value)], ()
        return super().reducer_override(value)


def _dumps(value: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


def _by_value(contents: object, names: Names) -> bytes | str:
    """Or why there can be no such pickle."""
    modules = {module for module, _ in names} - cloudpickle.list_registry_pickle_by_value()
    whole = {module: sys.modules[module] for module, name in names if not name}
    try:
        for module in modules:
            cloudpickle.register_pickle_by_value(sys.modules[module])
        return _dumps((contents, whole))
    except Exception as error:  # a module may hold anything, such as an open file
        return str(error)
    finally:
        for module in modules & cloudpickle.list_registry_pickle_by_value():
            cloudpickle.unregister_pickle_by_value(sys.modules[module])


def pack(contents: object) -> bytes:
    names = sorted(Reader(contents).definitions)
    with sharing_global_generators():
        by_value = _by_value(contents, names) if names else ""
        return pickle.dumps((sys.path, names, _digest(names), _dumps(contents), by_value))


def unpack(packed: bytes) -> Any:
    sys.path[:], names, digest, by_name, by_value = pickle.loads(packed)
    modules = sorted({module for module, _ in names})
    for module in modules:
        with contextlib.suppress(Exception):  # then it differs
            importlib.import_module(module)
    if _digest(names) == digest:
        return pickle.loads(by_name)
    if isinstance(by_value, str):
        raise SystemExit(
            f"riskbench: {', '.join(modules)}: what is loaded differs from the file, and cannot be "
            f"sent to the workers ({by_value}). Put any change in the file, and restart Python"
        )
    contents, whole = pickle.loads(by_value)
    for name, module in whole.items():  # for an import inside a function
        sys.modules[name] = module
        package, _, member = name.rpartition(".")
        if package in sys.modules:
            setattr(sys.modules[package], member, module)
    return contents
