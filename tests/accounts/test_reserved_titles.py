import pytest

from accounts.reserved_names import passes_for_the_site


@pytest.mark.parametrize("name", ["Tú", "Anfitrión", "ADMINISTRACION", "Εσύ", "ΟΙΚΟΔΕΣΠΟΤΗΣ", "Διαχείριση."])
def test_the_sites_titles_are_reserved_in_spanish_and_greek(name):
    assert passes_for_the_site(name, "Fifth Street")


@pytest.mark.parametrize("name", ["Tu", "Δέσποινα", "Ana Sistemas"])
def test_names_that_resemble_them_are_not(name):
    assert not passes_for_the_site(name, "Fifth Street")
