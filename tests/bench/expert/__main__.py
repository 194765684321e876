import os
import sys

# Before NumPy loads: its helper threads would hide work from the decisions' clock, and fight the other jobs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.bench.expert.command import main

if __name__ == "__main__":
    sys.exit(main())
