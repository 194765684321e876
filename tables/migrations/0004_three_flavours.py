from django.db import migrations

SEVEN_CARD_STUD = {"deal": "dduuuud", "bet_after": [3, 4, 5, 6, 7], "seats": 7, "ante": 1}
FLAVOURS = [
    {
        "name": "Deuces Wild Hold'em",
        "name_key": "deuceswildholdem",
        "blurb": "Hold'em in which the lowest card in the deck is the one that everybody wants.",
        "definition": {"private": 2, "board": [3, 1, 1], "seats": 9, "ante": 0, "wild": "2"},
    },
    {
        "name": "Seven-card Follow the Queen",
        "name_key": "sevencardfollowthequeen",
        "blurb": "The kitchen-table classic at full length, with three cards that only you can see.",
        "definition": SEVEN_CARD_STUD | {"wild": "Q", "follow": "Q"},
    },
    {
        "name": "Baseball",
        "name_key": "baseball",
        "blurb": "Three strikes, nine innings: seven-card stud with eight wild cards in the deck.",
        "definition": SEVEN_CARD_STUD | {"wild": "93"},
    },
]


def ship(apps, schema_editor):
    for fields in FLAVOURS:
        apps.get_model("tables", "Flavour").objects.get_or_create(
            name_key=fields["name_key"], defaults=fields
        )


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_flavour")]

    operations = [migrations.RunPython(ship, migrations.RunPython.noop)]
