"""Takes the pictures in docs/images/: `pytest tests/browser/pictures.py`."""

from datetime import timedelta
from io import BytesIO
from itertools import chain
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from accounts import clock, looks
from accounts.models import User
from tables.models import Seat, Table
from tests.browser.hurrying import deal_first_hands, showdown
from tests.browser.layout import SIZES, settle
from tests.browser.playing import at_table, on_turn
from tests.browser.test_practice import ask, practising, until_her_turn
from tests.clubs.club import club_event, club_of, finished_night
from tests.clubs.news.words import answer, change, plan
from tests.clubs.recap.nights import bounty_night, cash_result, cash_table
from tests.clubs.seasons.league import start
from tests.support.vocabulary import Felt, Time, known
from tests.tables.coach.puzzling import last_decision, puzzle_path
from tests.tables.coach.reviewed import reviewed
from tests.tables.history.playing import last_hand
from tests.tournaments.event import Event, conditions, director, go_all_in
from tournaments.clubs.recap import highlights
from tournaments.models import EntryNotice
from tournaments.running import scheduling

FOLDER = Path(__file__).parents[2] / "docs" / "images"
AVATARS = {
    "Ada": "fox",
    "Jonas": "penguin",
    "Noor": "cat",
    "Mateo": "bull",
    "Δάφνη": "owl",
    "Priya": "tiger",
    "Oskar": "frog",
    "Yuki": "panda",
}
NAMES = list(AVATARS)
GAP = 20


@pytest.fixture(autouse=True)
def people(site, settings):
    settings.STARTING_CREDITS = 100_000
    for name, avatar in AVATARS.items():
        User.objects.filter(pk=known(name).pk).update(avatar=avatar)


def table(game, people, cards, moves, title="Friday game"):
    """Ada is on the button. `moves` are f for fold, c for check or call, a for all in, or the amount to raise to."""
    names = NAMES[:people]
    terms = {"min_bet": 50, "buy_in": 4000, "turn_seconds": 45, "title": title}
    felt = Felt.opened(*names, game=game, size=people, **terms)
    felt.give(**dict(zip(names, (2850, 3120, 1440, 3975, 2310, 835, 3600, 1990), strict=False)))
    Seat.objects.filter(table=felt.id, position__in=(0, 2, 5)).update(glimmers=1)
    Table.objects.filter(pk=felt.id).update(last_carousel=["peek", "anchor", "shield"])
    Seat.objects.filter(table=felt.id).update(seen_at=clock.now() + timedelta(minutes=5))
    felt.deal(cards, button="Ada")
    for move in moves.split():
        if move == "c":
            felt.check_or_call()
        elif move == "a":
            go_all_in(felt, felt.to_act)
        else:
            felt.act(felt.to_act, *(["fold"] if move == "f" else ["raise", int(move)]))
    return felt


def picture(visit, felt, size, name="Ada", look=None, **options):
    page = at_table(visit, felt, name, size=SIZES[size], **options)
    if look:
        wear(page, look)
        expect(page.locator("body.connected")).to_be_visible()
    if felt.to_act == name:
        on_turn(page).locator("#controls [name=amount]").fill("900")
        page.locator("#controls").focus()
    return shot(page)


def wear(page, look):
    page.context.add_cookies([{"name": looks.COOKIE, "value": look.cookie, "url": page.url}])
    page.reload()


def shot(page):
    page.wait_for_load_state("networkidle")
    settle(page)
    image = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return image


def side_by_side(phones):
    width, height = phones[0].size
    row = Image.new("RGB", (len(phones) * (width + GAP) + GAP, height + 2 * GAP), "#2c3642")
    for number, phone in enumerate(phones):
        row.paste(phone, (GAP + number * (width + GAP), GAP))
    return row


def save(image, name):
    """In 256 colours. Large areas count for less, or the felt's shades would leave none for the avatars."""
    weighted = [colour for area, colour in image.getcolors(2**24) for _ in range(round(area**0.6))]
    sample = Image.frombytes("RGB", (len(weighted), 1), bytes(chain(*weighted)))
    sample = sample.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1)
    index = dict(zip(weighted, sample.tobytes(), strict=True))
    pixels = zip(*(band.tobytes() for band in image.split()), strict=True)
    small = Image.frombytes("P", image.size, bytes(map(index.get, pixels)))
    small.putpalette(sample.getpalette())
    small.save(FOLDER / name, optimize=True)


def podium(visit):
    terms = {"kind": "sit and go", "starts_at": None, "is_private": True, "shares": (50, 30, 20)}
    terms |= {"name": "Friday final", "entry": 1000, "table_size": 5, "least_players": 5, "most_players": 5}
    event = Event(scheduling.schedule(by=director(), conditions=conditions(**terms)), None)
    for name in NAMES[:5]:
        event.register(name)
    deal_first_hands(event)
    (felt,) = event.felts
    for loser in ("Jonas", "Noor", "Mateo", "Δάφνη"):
        showdown(event, "Ada", loser)
    EntryNotice.objects.all().delete()
    page = visit(felt.table.get_absolute_url(), user=known("Ada"), size=SIZES["phone"])
    expect(page.locator(".fresh .podium")).to_be_visible()
    return shot(page)


def test_the_table(slow_site, visit):
    cards = "8c 5d Kd 3s 6h Tc 4d Ah 8d 5s Qd 9c 2s Td 6c Jh 3c 9h 7s 2h"
    felt = table("naiko", 8, cards, "150 f c f f c c c 325 c c c")
    save(picture(visit, felt, "desktop"), "table.png")


def test_the_phones(slow_site, visit):
    cards = "8c Qs Ah 3s 6h Tc 4d Qd Kh 5s 9c 2s 3c Jh 7h 2d"
    all_in = table("holdem", 6, cards, "150 f f f f c c 200 a c", "Mesa del viernes")
    queens = "3c 8s Jd 6c 4s 9d 2h Kh 7h 5c 4d Tc 8h Qd 2s 9c 6d 7d Ks Jh 9h 7c 5d Ts 3d 7s"
    stud = table("follow-the-queen", 7, queens, "100 f f c f c c c c c c c c c c c 300 c c", "Η παρέα")
    naiko = table("naiko", 6, "8c 5d Kd 3s 6h Ah 8d 5s Qd 9c 2s Jh 3c 9h 7s 2h", "150 c f c c c 325 c f c")
    phones = [
        picture(visit, naiko, "phone"),
        picture(visit, all_in, "phone", "Mateo", looks.Look(felt="blue", back="rays"), locale="es"),
        picture(visit, stud, "phone", look=looks.Look("light", "wine", "lattice"), locale="el"),
        podium(visit),
    ]
    save(side_by_side(phones), "phones.png")


def last_mistake(cards, moves):
    """A finished hand of Hold'em, and Ada's last decision in it."""
    table("holdem", 4, cards, moves)
    row = last_hand()
    return row, last_decision(reviewed("Ada", row))


def test_the_coach(slow_site, visit):
    phone = {"user": known("Ada"), "size": SIZES["phone"]}
    row, fold = last_mistake("8c Qs 3s Kd 6h Tc 4d 7c 2s Ac 7d Kh", "f 150 f c 200 f")
    review = visit(f"/hands/{row.pk}/#decision-{fold}", **phone)
    expect(review.locator("#coach article:visible")).to_contain_text("Blunder")

    row, call = last_mistake("8c As 3s 6d 6h Tc 4d 5d 2s Ac Qh Jc 3c 9s 7h Ts", "f 150 f c c c c c 325 c")
    puzzle = visit(puzzle_path(row, call), locale="es", **phone)
    expect(puzzle.locator("body.connected")).to_be_attached()
    puzzle.locator("[value=fold]").click()
    expect(puzzle.locator(".feedback.is-best")).to_be_visible()

    practice = practising(bots=5)
    practice.deal()
    until_her_turn(practice, lambda: practice.hand.street)
    advice = at_table(visit, practice, "Ada", size=SIZES["phone"])
    ask(advice)

    spot = "/odds/?hand=9h8h&hand=AsKd&hand=QcQd&board=Kh4h2c"
    odds = visit(spot, locale="el", **phone)
    wear(odds, looks.Look("light"))
    save(side_by_side([shot(page) for page in (advice, review, puzzle, odds)]), "coach.png")


def test_a_club(site, visit):
    time = Time()
    time.now = clock.now() - timedelta(hours=1)
    with clock.replaced_by(lambda: time.now):
        time.move_to(time.now)
        club = club_of(
            *NAMES, name="Riverside Club", notice="The season ends in Week 10. The winner keeps the trophy."
        )
        for week in (1, 2, 3):
            finished_night(club, *NAMES[week:], *NAMES[:week], title=f"Week {4 - week}", days_ago=7 * week)
        start(club)
        cash_result(club, days_ago=4, Ada=1300, Noor=-700, Mateo=-600)
        bounty_night(club, time, NAMES[:4])
        highlights.read_on()
        cash_table(club, time, "Priya", "Oskar", "Yuki", title="Side game")
        coming = (time.now + timedelta(days=3)).replace(hour=20, minute=0, second=0)
        event = club_event(club, time, name="Week 5", starts_at=coming, table_size=8)
        for name in NAMES[:5]:
            event.register(name)
        for name, reply in zip(NAMES, ["yes"] * 5 + ["maybe", "maybe", "no"], strict=True):
            answer(club.evenings.get(status="planned"), name, reply)
        change(plan(club, "Omaha night"), starts_at=coming + timedelta(days=4))
    site.serve()
    page = visit(club.get_absolute_url(), user=known("Noor"), size=(1100, 1296), color_scheme="light")
    save(shot(page), "club.png")
