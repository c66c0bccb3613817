"""Tells an installed library, which is known by its version, from the user's own code."""

import functools
import importlib.machinery
import importlib.metadata
import site
import sys
import sysconfig
from pathlib import Path

from riskbench import _core

_INSTALLED = [
    *(sysconfig.get_path(key) for key in ("stdlib", "platstdlib", "purelib", "platlib")),
    *site.getsitepackages(),
]
_distributions = functools.cache(importlib.metadata.packages_distributions)


def is_installed(file: str | None) -> bool:
    return file is not None and (
        bool({"site-packages", "dist-packages"} & set(Path(file).parts))
        or any(map(Path(file).is_relative_to, _INSTALLED))
    )


def is_compiled(module: object) -> bool:
    file = getattr(sys.modules.get(str(module)), "__file__", None) or ""
    return file.endswith(tuple(importlib.machinery.EXTENSION_SUFFIXES))


def _release(name: str) -> str:
    """One that was installed from a folder or a repository can change and keep its version."""
    distribution = importlib.metadata.distribution(name)
    files = (distribution.files or []) if distribution.read_text("direct_url.json") else []
    hashes = [file.hash.value for file in files if file.hash and file.suffix in (".py", ".so")]
    return " ".join([distribution.version, *sorted(hashes)])


@functools.cache
def version_of(package: str) -> str:
    if package == "riskbench":
        return f"{_core.describe_build()['version']} {_core.Registry().fingerprint()}"
    if package in sys.stdlib_module_names:
        return sys.version
    return " ".join(map(_release, sorted(_distributions().get(package, []))))


def library_version(module: object) -> str | None:
    """None for the user's own modules, whose code is read instead."""
    package = module.partition(".")[0] if isinstance(module, str) else ""
    loaded = sys.modules.get(package)
    # A namespace package has folders, but no file.
    file = getattr(loaded, "__file__", None) or next(iter(getattr(loaded, "__path__", [])), None)
    built_in = file is None and package in sys.stdlib_module_names
    if package == "riskbench" or built_in or (package != "__main__" and is_installed(file)):
        return version_of(package)
    return None
