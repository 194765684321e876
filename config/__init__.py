"""The Django project: settings, routes, start-up and commands, and the features that need every app."""

import os

# Every process and command imports this package before NumPy, whose BLAS reads these as it loads. Our matrices are
# small, and its spinning threads would take every core. They are for OpenBLAS, MKL, Apple's Accelerate and OpenMP.
for _name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OMP_NUM_THREADS"):
    os.environ.setdefault(_name, "1")

from config.celery import app as celery_app  # noqa: E402

__all__ = ["celery_app"]
