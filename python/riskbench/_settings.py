"""The global settings of JAX, PyTorch and scikit-learn, which a worker takes from its caller."""

import importlib.util
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from typing import Any, NamedTuple, TypeAlias

Settings: TypeAlias = dict[str, Any]


class Library(NamedTuple):
    """The functions take the library's module. `usual` has the settings that change its numbers."""

    read: Callable[[Any], Settings]
    write: Callable[[Any, Settings], None]
    usual: Settings


def _read_jax(jax: Any) -> Settings:
    """In plain types: to unpickle one of JAX's own would load it too soon."""
    values = {name: getattr(own, "value", own) for name, own in jax.config.values.items()}
    plain = (bool, int, float, str, type(None))
    return {name: value for name, value in values.items() if type(value) in plain}


def _write_jax(jax: Any, settings: Settings) -> None:
    for name, own in _read_jax(jax).items():
        if settings.get(name, own) != own:
            jax.config.update(name, settings[name])


def _read_torch(torch: Any) -> Settings:
    return {
        "dtype": str(torch.get_default_dtype()).removeprefix("torch."),
        "device": str(torch.get_default_device()),
        "matmul": torch.get_float32_matmul_precision(),
        "deterministic": torch.are_deterministic_algorithms_enabled(),
    }


def _write_torch(torch: Any, settings: Settings) -> None:
    writers = {
        "dtype": lambda name: torch.set_default_dtype(getattr(torch, name)),
        "device": torch.set_default_device,
        "matmul": torch.set_float32_matmul_precision,
        "deterministic": torch.use_deterministic_algorithms,
    }
    for name, own in _read_torch(torch).items():
        if settings[name] != own:
            writers[name](settings[name])


_LIBRARIES = {
    "jax": Library(
        _read_jax,
        _write_jax,
        {
            "jax_enable_x64": False,
            "jax_default_matmul_precision": None,
            "jax_default_prng_impl": "threefry2x32",
        },
    ),
    "torch": Library(_read_torch, _write_torch, {"dtype": "float32", "matmul": "highest"}),
    "sklearn": Library(
        lambda sklearn: sklearn.get_config(),
        lambda sklearn, settings: sklearn.set_config(**settings),
        {"transform_output": "default"},
    ),
}


def current_settings() -> dict[str, Settings]:
    """By library, for those that are loaded."""
    return {
        name: library.read(sys.modules[name])
        for name, library in _LIBRARIES.items()
        if sys.modules.get(name)
    }


def unusual_settings() -> list[tuple[str, str, str]]:
    """Those that belong in a fingerprint."""
    return [
        (library, name, str(settings[name]))
        for library, settings in current_settings().items()
        for name, usual in _LIBRARIES[library].usual.items()
        if settings.get(name, usual) != usual
    ]


class SettingsOnImport:
    """For sys.meta_path. It gives a library its settings as it loads, and loads none itself."""

    def __init__(self, settings: dict[str, Settings]) -> None:
        self._pending = dict(settings)

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if name not in self._pending:
            return None
        settings = self._pending.pop(name)  # or the search below would come back here
        spec: Any = importlib.util.find_spec(name)
        self._pending[name] = settings
        load = spec.loader.exec_module

        def load_and_set(module: Any) -> None:
            load(module)
            _LIBRARIES[name].write(module, settings)

        spec.loader.exec_module = load_and_set
        return spec  # type: ignore[no-any-return]
