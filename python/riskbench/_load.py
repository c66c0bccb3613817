"""Loads the compiled module, or says why it cannot be."""

import importlib
import mmap
import os
import warnings
from contextlib import ExitStack
from importlib.resources import files


def _require_address_space() -> None:
    """As it loads, OpenBLAS maps a buffer for each CPU, and tries for ever if it cannot.

    So as many are mapped here first. The build notes a buffer's MiB, and OpenBLAS's most threads.
    """
    buffer, most = map(int, files("riskbench").joinpath("blas.txt").read_text().split())
    asked = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    if asked.isdecimal() and int(asked):
        most = min(most, int(asked))
    sizes = [buffer + 1] * min(os.cpu_count() or 1, most) + [128]  # the last is for the libraries
    try:
        with ExitStack() as trials:
            for size in sizes:
                trials.enter_context(mmap.mmap(-1, size << 20, flags=mmap.MAP_PRIVATE))
    except OSError:
        raise ImportError(
            f"riskbench needs {sum(sizes)} MiB of address space to load, which is more than "
            f"`ulimit -v` or `ulimit -d` leaves. OpenBLAS maps {buffer} MiB for each thread, and "
            "OMP_NUM_THREADS=1 needs least"
        ) from None


_require_address_space()
if _warning := importlib.import_module("riskbench._core").slow_blas_warning():
    warnings.warn(_warning, RuntimeWarning, stacklevel=2)
