"""The Django project: settings, routes, start-up and commands, and the features that need every app."""

import gc
import os
from typing import TYPE_CHECKING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# What a process loads as it starts is no garbage. At Python's own threshold, searching it takes a sixth of the start.
gc.set_threshold(10_000, 10, 10)

# Every process and command imports this package before NumPy, whose BLAS reads these as it loads. Our matrices are
# small, and its spinning threads would take every core. They are for OpenBLAS, MKL, Apple's Accelerate and OpenMP.
for _name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OMP_NUM_THREADS"):
    os.environ.setdefault(_name, "1")

if TYPE_CHECKING:
    from config.celery import app as celery_app
else:

    def __getattr__(name: str) -> object:
        """Import Celery only when `celery_app` is asked for. The site's processes get it from `config.apps`."""
        if name != "celery_app":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from config.celery import app  # noqa: PLC0415

        return app


__all__ = ["celery_app"]
