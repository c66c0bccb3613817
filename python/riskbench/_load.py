"""Loads the compiled module, or says why it cannot be."""

import importlib
import os
import resource
import warnings
from pathlib import Path

_MIB = 1 << 20


def _require_address_space() -> None:
    """As it loads, OpenBLAS maps 128 MiB for each CPU, and tries for ever if it cannot."""
    asked = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    threads = min(os.cpu_count() or 1, int(asked) if asked.isdecimal() and int(asked) else 64, 64)
    pages = Path("/proc/self/statm").read_text().split()
    for flag, kind, used in (("v", resource.RLIMIT_AS, 0), ("d", resource.RLIMIT_DATA, 5)):
        needed = int(pages[used]) * resource.getpagesize() + (129 * threads + 128) * _MIB
        limit = resource.getrlimit(kind)[0]
        if limit != resource.RLIM_INFINITY and limit < needed:
            raise ImportError(
                f"riskbench needs `ulimit -{flag}` of {needed >> 10} or more to load, and it is "
                f"{limit >> 10}. OpenBLAS maps 128 MiB for each thread, and OMP_NUM_THREADS=1 "
                "needs least"
            )


_require_address_space()
if _warning := importlib.import_module("riskbench._core").slow_blas_warning():
    warnings.warn(_warning, RuntimeWarning, stacklevel=2)
