from tests.clubs.evenings.conftest import club  # noqa: F401
