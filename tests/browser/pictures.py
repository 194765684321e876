"""Takes the pictures in docs/images/: `pytest tests/browser/pictures.py`."""

from datetime import timedelta
from io import BytesIO
from pathlib import Path

from PIL import Image

from accounts import clock
from tables.models import Seat, Table
from tests.browser.layout import SIZES, settle
from tests.browser.playing import at_table, on_turn
from tests.support.vocabulary import Felt

FOLDER = Path(__file__).parents[2] / "docs" / "images"
NAMES = "Ada Jonas Noor Mateo Kit Priya Oskar Yuki".split()
GAP = 20


def table(game, people, cards, moves):
    """Ada is on the button. `moves` are f for fold, c for check or call, or the amount to raise to."""
    names = NAMES[:people]
    terms = {"min_bet": 50, "buy_in": 4000, "turn_seconds": 45, "title": "Friday game"}
    felt = Felt.opened(*names, game=game, size=people, **terms)
    felt.give(**dict(zip(names, (2850, 3120, 1440, 3975, 2310, 835, 3600, 1990), strict=False)))
    Seat.objects.filter(table=felt.id, position__in=(0, 2, 5)).update(glimmers=1)
    Table.objects.filter(pk=felt.id).update(last_carousel=["peek", "anchor", "shield"])
    felt.deal(cards, button="Ada")
    for move in moves.split():
        if move == "c":
            felt.check_or_call()
        else:
            felt.act(felt.to_act, *(["fold"] if move == "f" else ["raise", int(move)]))
    return felt


def picture(visit, felt, size):
    Seat.objects.filter(table=felt.id).update(seen_at=clock.now() + timedelta(minutes=5))
    page = at_table(visit, felt, "Ada", size=SIZES[size])
    if felt.to_act == "Ada":
        on_turn(page).get_by_label("Amount", exact=True).fill("900")
        page.locator("#controls").focus()
    settle(page)
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(image, name):
    image.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1).save(FOLDER / name, optimize=True)


def test_take_the_pictures(slow_site, visit, settings):
    settings.STARTING_CREDITS = 100_000
    holdem = "8c 5d Kd 3s 6h Tc 4d Ah 8d 5s Qd 9c 2s Td 6c Jh 3c 9h 7s 2h"
    preflop, flop = "150 f c f f c f c", "c 300 c"
    naiko = table("naiko", 8, holdem, f"{preflop} {flop}")
    save(picture(visit, naiko, "desktop"), "table.png")

    queens = "3c 8s Jd 6c 4s 9d 2h Kh 7h 5c 4d Tc 8h Qd 2s 9c 6d 7d Ks Jh 9h 7c 5d Ts 3d 7s"
    omaha = "Kc 9d 4c 7s 3d As Kd 9s 5c 8h 6d Ad 2c Tc Jd 8c 4s Js 7h Th 5h 6s 3h 9h 2d Qs 5d Ts 2h 4h 3c 8s"
    showdown = table("omaha", 6, omaha, "f f f 150 c c 200 f c")
    showdown.call_down()
    tables = [
        naiko,
        table("follow-the-queen", 7, queens, "100 f f c f c c c c c c c c c c c 300 c c"),
        showdown,
    ]
    phones = [picture(visit, felt, "phone") for felt in tables]
    width, height = phones[0].size
    row = Image.new("RGB", (len(phones) * (width + GAP) + GAP, height + 2 * GAP), "#2c3642")
    for number, phone in enumerate(phones):
        row.paste(phone, (GAP + number * (width + GAP), GAP))
    save(row, "phones.png")
