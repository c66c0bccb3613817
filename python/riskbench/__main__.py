"""The riskbench command, with one more option: --plugin FILE.py."""

import argparse
import importlib.util
import sys
import traceback
from pathlib import Path

import cloudpickle

from riskbench import _core, _kernels
from riskbench._contestants import DECLARED, by_key, declared, registry_with
from riskbench._metrics import CURVES, METRICS, offer_metrics
from riskbench._pieces import PIECES, offer_declared
from riskbench._threads import keep_to_one_thread
from riskbench._watching import Watcher


def _load_plugin(path: Path) -> None:
    spec = importlib.util.spec_from_file_location(f"riskbench_plugin_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise _core.InputError(f"{path}: there is no such Python file")
    registered = (DECLARED, PIECES, _kernels.DECLARED, METRICS, CURVES)
    before = tuple(names.copy() for names in registered)
    sys.path.insert(0, str(path.parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # Compiled afresh: cached bytecode can miss an edit made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    cloudpickle.register_pickle_by_value(module)  # no other process could import it by that name
    if before == registered:
        raise _core.InputError(
            f"{path}: nothing here is decorated with @riskbench.estimator(NAME), .kernel, .target, "
            ".filter, .inputs, .metric or .curve"
        )


def main() -> int:
    parser = argparse.ArgumentParser(prog="riskbench", add_help=False, allow_abbrev=False)
    parser.add_argument("--plugin", action="append", default=[], type=Path)
    known, arguments = parser.parse_known_args()
    plugins = [path.resolve() for path in known.plugin]
    if arguments == ["worker"]:
        keep_to_one_thread()
    try:
        for path in plugins:
            _load_plugin(path)
        pieces, metrics = offer_declared(), offer_metrics()
        descriptions, kernels = declared(), _kernels.current(_kernels.DECLARED)
        registry = registry_with(descriptions, kernels)
        if arguments == ["worker"]:
            Watcher(by_key(descriptions, [*pieces, *metrics, *kernels]), {})
    except _core.InputError as error:
        print(f"riskbench: {error}", file=sys.stderr)
        return 2
    except Exception:
        print(f"riskbench: a plugin failed to load\n{traceback.format_exc()}", file=sys.stderr)
        return 2
    flags = [f"--plugin={path}" for path in plugins]
    worker = [sys.executable, "-P", "-m", "riskbench", *flags, "worker"]
    status = _core.command_line(arguments, registry, worker)
    if {"-h", "--help"} & set(arguments):
        print("\nWith any command, --plugin FILE.py adds whatever is decorated in it.")
    return status


if __name__ == "__main__":
    sys.exit(main())
