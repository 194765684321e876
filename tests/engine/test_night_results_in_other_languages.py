"""Pasted results with Spanish and Greek headings, ordinals and dates."""

from datetime import date

import pytest

from engine.errors import Malformed
from engine.notation.night_results.dates import date_in
from engine.notation.night_results.reader import read_nights

TODAY = date(2026, 12, 1)


def read(text):
    return [
        (
            night.day and str(night.day),
            [f"{it.place} {it.name}" + "*" * it.knock_outs for it in night.entries],
        )
        for night in read_nights(text, today=TODAY).nights
    ]


@pytest.mark.parametrize(
    "places",
    [
        "1.º 2.º 3.º",
        "1º 2ª 3º",
        "1° 2.° 3°",
        "1ro 2do 3er",
        "1ος 2η 3ος",
        "Primero Segundo Tercero",
        "Πρώτος Δεύτερος Τρίτος",
    ],
)
@pytest.mark.parametrize("line", ["{place} {name}", "{name}\t{place}"])
def test_ordinals(places, line):
    first, second, third = places.split()
    rows = [(second, "Ώρα Λ"), (first, "Íñigo"), (third, "Ana")]
    text = "\n".join(line.format(place=place, name=name) for place, name in rows)
    assert read(text) == [(None, ["1 Íñigo", "2 Ώρα Λ", "3 Ana"])]


@pytest.mark.parametrize(
    "headings",
    [
        "Fecha;Jugador;Posición;Eliminaciones;Premio",
        "Día;Nombre;Puesto;KO;Puntos",
        "Ημερομηνία;Παίκτης;Θέση;Αποκλεισμοί;Έπαθλο",
        "ΗΜΕΡΟΜΗΝΙΑ;ΟΝΟΜΑ;ΚΑΤΑΤΑΞΗ;KO;ΠΟΝΤΟΙ",
    ],
)
def test_headings(headings):
    text = f"{headings}\n15/1/2026;Νίκος;2;0;7,5\n15/1/2026;Ana;1;1;1.500\nΣύνολο;;;1;"
    assert read(text) == [("2026-01-15", ["1 Ana*", "2 Νίκος"])]


@pytest.mark.parametrize(
    "day",
    [
        "jueves, 7 de mayo de 2026",
        "7 may 2026",
        "Πέμπτη 7 Μαΐου 2026",
        "7 ΜΑΪΟΥ 2026",
        "7η Μαΐου",
        "7 Μαι 2026",
        "7-Μαϊ-26",
    ],
)
def test_dates(day):
    assert read(f"{day}\n1. Ana\n2. Νίκος") == [("2026-05-07", ["1 Ana", "2 Νίκος"])]


@pytest.mark.parametrize("cell", ["5 Μαρία", "3 Μάρκος", "2 Ιανός", "Ομάρ 5", "4 Μάικ"])
def test_a_name_that_begins_or_ends_like_a_month_is_no_date(cell):
    assert date_in(cell) is None


@pytest.mark.parametrize("heads", ["Jugador,Jornada 1,Jornada 2", "Παίκτης,Εβδομάδα 1,ΕΒΔΟΜΑΔΑ 2"])
def test_a_grid_of_numbered_nights(heads):
    text = f"{heads}\nAna,1º,2º\nBeto,2º,no jugó\nΝίκος,απών,1ος"
    assert read(text) == [(None, ["1 Ana", "2 Beto"]), (None, ["1 Νίκος", "2 Ana"])]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Orden de eliminación:\nAna\nBeto\nCris", "winner down"),
        ("Παίκτης;Έπαθλο\nΆννα;0\nΝίκος;1.500", "winner down"),
        ("Jugador;Puesto;Victorias\nAna;1;4\nBeto;2;2", "standings"),
        ("Jugador;Puntos\nAna;1.500\nBeto;900", "two ways"),
        ("Jugador;Puesto;KO\nAna;1;1.000\nBeto;2;0", "knock-outs"),
        ("1. Ana y Beto\n2. Cris", "more than one name"),
    ],
)
def test_what_would_be_misread_is_refused(text, words):
    with pytest.raises(Malformed, match=words):
        read(text)
