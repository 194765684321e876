"""How large a sample a test takes: the full one in `make test-all`, and a smaller one in `make test`."""

is_brief = False
"""Set from `--brief`, before any test is imported."""


def sized(full, *, brief):
    return brief if is_brief else full
