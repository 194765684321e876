"""Blind structures as Spanish and Greek spreadsheets write them."""

import pytest

from engine.notation.blind_structures.spreadsheet import read_structure, read_structure_file
from engine.tournament.levels import Break, Level

STRUCTURE = (Level(500, 1000, 0, 15), Break(10), Level(1000, 2000, 200, 15))
SPANISH = (
    "Nivel;Ciega pequeña;Ciega grande;Ante;Minutos\n1;500;1.000;-;15\nDescanso;;;;10\n2;1.000;2.000;200;15"
)
GREEK = "Επίπεδο;Μικρό blind;Μεγάλο blind;Ante;Λεπτά\n1;500;1.000;;15\nΔιάλειμμα;;;;10\n2;1.000;2.000;200;15"


@pytest.mark.parametrize(
    "sheet",
    [
        SPANISH,
        GREEK,
        SPANISH.upper(),
        GREEK.replace(";", "\t"),
        "Nº;Ciegas;Ante;Duración\n1;500/1.000;sin ante;15 minutos\nDescanso (10 min)\n2;1.000/2.000;200;15 minutos",
        "Nivel;CP;CG;Ante;Tiempo (min)\nNivel 1;500;1000;0;15\nPausa;;;;10\nNivel 2;1000;2000;200;15\nTotal;;;;40",
        "Nivel;Ciega chica;Ciega grande;Ante;Inicio;Fin\n"
        "1;500;1000;;20:00;20:15\nReceso;;;;20:15;20:25\n2;1000;2000;200;20:25;20:40",
        "ΕΠΙΠΕΔΟ;SB;BB;ΑΝΤΕ;ΔΙΑΡΚΕΙΑ\n1;500;1.000;ΟΧΙ;15 ΛΕΠΤΑ\nΔΙΑΛΕΙΜΜΑ;;;;10\n2;1.000;2.000;200;15\nΣΥΝΟΛΟ;;;;40",
        "Α/Α;Τυφλά;Ante;Χρόνος (λεπτά)\n1;500/1.000;-;15\nΔιάλειμμα 10 λεπτών;;;10\n2;1.000/2.000;200;15",
        "Επίπεδο;Blinds;Ante;Λεπτά;Διάλειμμα\nΕπίπεδο 1;500/1.000;-;15;10\nΕπίπεδο 2;1.000/2.000;200;15;όχι",
        "Nivel Ciega pequeña Ciega grande Ante Minutos\n1 500 1.000 0 15\nDescanso 10\n2 1.000 2.000 200 15",
    ],
)
def test_ordinary_headings_and_cells_are_read(sheet):
    assert read_structure(sheet) == STRUCTURE


@pytest.mark.parametrize(
    ("sheet", "encoding"), [(SPANISH, "cp1252"), (GREEK, "cp1253"), (GREEK, "utf-8-sig"), (GREEK, "utf-16")]
)
def test_a_file_is_read_as_excel_saves_it_there(sheet, encoding):
    assert read_structure_file(sheet.encode(encoding)) == STRUCTURE
