"""The expert's benchmark. `python -m tests.bench.expert --help` says how to run it."""
