"""A whole evening, for `python -m tests.bench.load --evening`."""
