"""No script or benchmark reads a sentence: with every message in other words, they all still work."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.bench import population
from tests.bench.crowd import Crowd, wait_until
from tests.browser.playing import PHONE, READY, Rival, at_table, press
from tests.browser.reworded import reword
from tests.browser.test_feel import RECORD_CUES, dealt
from tests.support.programs import eventually
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once

CHIPS, CHECK, WIN, TURN = "tone 2300", "tone 150", "tone 523", "tone 660"
PLAY = """(words) => {
  window.verdicts = [];
  document.addEventListener("pushed", ({ detail }) => {
    const proof = detail.find(({ id }) => id === "proof")?.textContent;
    if (proof) verdicts.push([document.querySelector(".verdict-title").dataset.verdict, proof]);
  });
  setInterval(() => {
    const choice = words.map((word) => document.querySelector(`button[value=${word}]`)).find(Boolean);
    choice?.form.requestSubmit(choice);
  }, 60);
}"""


def serve_reworded(site, pace):
    site.environment["FIFTHSTREET_PACE"] = str(pace)
    site.start("-m", "tests.browser.reworded", "serve", "--port", site.port, port=site.port)


def test_sounds_announcements_and_the_hosts_rulings(site, visit, settings):
    settings.PACE = 100
    serve_reworded(site, 100)
    felt = dealt("Ben", "Ada", cards="As 7c Ah 2d", button="Ben")
    ada, ben = at_table(visit, felt, "Ada", size=PHONE), Rival(site, felt, "Ben")
    ada.evaluate(RECORD_CUES)
    ada.locator("[data-open=chart]").first.click()
    ada.keyboard.press("Escape")

    def hears(sentence, *sounds):
        expect(ada.locator("#announcer")).to_contain_text(reword(sentence))
        assert set(sounds) <= set(ada.evaluate("cues.splice(0)"))

    hears("ace of spades")
    ben.does("raise", amount=60)
    hears("Ben raises to 60", CHIPS, TURN)
    assert "Ben" not in ada.locator("body").text_content()
    press(ada, "[value=call]")
    hears("Ada calls 40", CHIPS)
    press(ada, "[value=check]")
    hears("Ada checks", CHECK)
    ben.wire.send("host", step="spectators off")
    expect(ada.locator("#toast")).to_contain_text(reword("The host turns spectators off"))
    ben.does("fold")
    hears("Ada wins the pot, 120", WIN)
    expect(ada.locator(READY)).to_have_count(0)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("game", "step"), [("naiko", "peek"), ("follow-the-queen", "fold")])
def test_the_deal_check(site, visit, game, step):
    serve_reworded(site, 0.05)
    felt = Felt.opened("Ada", "Ben", game=game, min_bet=2, turn_seconds=300)
    ada, ben = (at_table(visit, felt, name) for name in ("Ada", "Ben"))
    ada.evaluate(PLAY, ["peek", "fold"])
    ben.evaluate(PLAY, ["fold"])

    def is_verified():
        return any(
            verdict == "verified" and f'"{step} ' in proof for verdict, proof in ada.evaluate("verdicts")
        )

    eventually(is_verified, 90)
    assert "failed" not in [verdict for page in (ada, ben) for verdict, _ in page.evaluate("verdicts")]


@pytest.mark.exhaustive
def test_the_load_clients(site):
    serve_reworded(site, 0.05)
    crowd, places = Crowd([site.port], think=0.01, seed=0), population.cash_tables(3)

    async def has_played():
        return crowd.tally.late_deals and {"call", "raise", "fold"} <= {it.word for it in crowd.confirmed}

    async def play():
        await crowd.add(places)
        try:
            return await wait_until(has_played, 90)
        finally:
            await crowd.go_home()

    # Playwright may have an event loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, play()).result()
    assert not crowd.tally.errors["wrong actions"] and crowd.tally.latencies
    assert population.lost_actions(crowd.confirmed) == 0
