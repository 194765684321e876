import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from engine.bots.styles import Style
from engine.games import GAMES
from engine.notation import proof_file
from tables.models import Table
from tests.browser.playing import PHONE, READY, at_table, button, catch_up, on_turn, press
from tests.engine.proofs import forgeries, proved_hand
from tests.support.programs import chromium_program, eventually
from tests.support.site import manage
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once

# The player's part is played from inside the page, which is much quicker than clicking.
PLAY = """(words) => {
  window.verdicts = new Map();
  document.addEventListener("pushed", () => {
    const [, hand] = /^Hand (\\d+)/.exec(document.getElementById("verdict-reason").textContent) ?? [];
    const proof = document.getElementById("proof").textContent || verdicts.get(hand)?.[1];
    if (hand) verdicts.set(hand, [document.querySelector(".verdict-title").textContent, proof ?? ""]);
  });
  window.player = setInterval(() => {
    const swap = words.includes("swap") && document.querySelector("#pick-swap [name=card]");
    const choice = swap || words.map((word) => document.querySelector(`button[value=${word}]`)).find(Boolean);
    choice?.form.requestSubmit(choice);
  }, 60);
}"""
VERIFIED, UNPROVED, FAILED = "Last deal verified", "Shuffles not proved", "Deal failed its check"
STARTING = "Deal checks start soon"


def verdicts(page):
    return page.evaluate("[...verdicts.values()]")


def titles(page):
    return [title for title, _ in verdicts(page)]


def test_a_guest_on_plain_http_sees_a_deal_verified_and_its_proof_passes_offline(chromium, site, tmp_path):
    site.serve()
    network = ["--host-resolver-rules=MAP poker.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    with chromium.browser_type.launch(executable_path=chromium_program(), args=network) as browser:
        page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
        page.goto(f"http://poker.test:{site.port}/")
        assert not page.evaluate("isSecureContext")
        button(page, "Play now").click()
        expect(page.locator("body.connected")).to_be_visible()
        page.evaluate(PLAY, ["fold"])
        eventually(lambda: VERIFIED in titles(page), 90)
        assert titles(page)[0] == STARTING
        page.evaluate("clearInterval(window.player)")
        expect(page.locator(READY)).to_be_visible()
        button(page, "Menu").click()
        page.locator("#menu").get_by_role("button", name=VERIFIED).click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the proof").click()
        download.value.save_as(file := tmp_path / "proof.json")
        said = manage("verify", file)
        assert said.returncode == 0
        for shown in ("#verdict-root", "#verdict-seed"):
            assert page.locator(shown).inner_text() in said.stdout


@pytest.mark.parametrize(("game", "steps"), [("naiko", ["peek", "swap"]), ("follow-the-queen", ["fold"])])
@pytest.mark.exhaustive
def test_honest_deals_are_verified_also_after_a_reload(site, visit, game, steps):
    site.serve(FIFTHSTREET_PACE=0.05)
    felt = Felt.opened("Ada", "Ben", "Cy", game=game, min_bet=2, turn_seconds=300)
    ada, ben, cy = (at_table(visit, felt, name) for name in ("Ada", "Ben", "Cy"))
    ben.evaluate(PLAY, ["swap", "check", "call", "pass"])
    cy.evaluate(PLAY, ["fold"])
    ada.evaluate(PLAY, ["fold"])
    eventually(lambda: VERIFIED in titles(ada), 90)
    ada.evaluate("clearInterval(window.player)")
    eventually(lambda: felt.to_act == "Ada" and ada.locator(READY).count())
    reloaded_in = felt.table.hand_number
    ada.reload()
    ada.evaluate(PLAY, ["peek", "check", "call", "pass"])

    def is_covered():
        proofs = "".join(proof for title, proof in verdicts(ada) if title == VERIFIED)
        return all(f'"{step} ' in proofs for step in steps)

    eventually(is_covered, 120)
    assert ada.evaluate(f"verdicts.get('{reloaded_in}')[0]") == VERIFIED
    assert FAILED not in titles(ada) + titles(ben) + titles(cy)


@pytest.mark.exhaustive
def test_a_deck_thrown_away_for_a_choice_of_the_same_game_is_no_failure(site, visit):
    site.serve()
    felt = Felt.opened("Ada", "Ben", is_for_chips=True, turn_seconds=300)
    Table.objects.update(due_at=clock.now() + timedelta(minutes=5), due_from=clock.now())
    ada, ben = (at_table(visit, felt, name) for name in ("Ada", "Ben"))
    eventually(lambda: all(seat.seed for seat in felt.live.seats))
    felt.set_games("holdem", "razz", order="choice")
    felt.fire()
    for page in (ada, ben):
        catch_up(page)
    ada.locator(READY).get_by_role("button", name="Texas Hold'em").click()
    expect(ada.locator("#own .card")).to_have_count(2)
    press(on_turn(ada, ben), "[value=fold]")
    for page in (ada, ben):
        expect(page.locator("#verdict-reason")).to_contain_text("thrown away")
        expect(page.locator("#deal-failed")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_rigged_server_is_never_shown_as_verified(site, visit):
    site.environment["FIFTHSTREET_PACE"] = "0.05"
    site.start("-m", "tests.browser.rigged", "serve", "--port", site.port, port=site.port)
    rigs = dict.fromkeys(
        ["swap a card", "another deck", "add a seed", "drop a seed", "replace a seed"], FAILED
    )
    rigs |= dict.fromkeys(["hold a seed back", "throw a deck away"], UNPROVED)
    for number, (rig, wanted) in enumerate({"honest": VERIFIED, **rigs}.items()):
        felt = Felt.opened(name := f"P{number}", title=rig, bots=[Style.LOOSE], min_bet=2)
        page = at_table(visit, felt, name)
        page.evaluate(PLAY, ["fold"])
        eventually(lambda: wanted in titles(page) and felt.table.hand_number > 4, 60)  # noqa: B023
        checked = [title for title in titles(page) if title != STARTING]
        # A deck that was thrown away before the page came had none of its seeds, so its first check can be honest.
        rigged = checked[1:] if rig == "throw a deck away" else checked
        assert rig == "honest" or VERIFIED not in rigged, rig
        expect(page.get_by_role("alert").filter(has_text="failed its check")).to_have_count(
            int(wanted == FAILED)
        )
        page.close()


def test_the_browser_passes_every_honest_proof_and_fails_every_forgery(site, visit):
    page = visit(site.serve().url + "/help/provable-deal/")
    honest = [proof_file.dump(proved_hand(game, seed)[1][0]) for game in GAMES.values() for seed in range(25)]
    forged = [forgery for proof in honest[::25] for forgery in forgeries(proof)]
    holds = """async (text) => {
      const { check } = await import("/static/js/table/deal_check/proof.js");
      return JSON.parse(text).map((proof) => { try { return check(proof).cards.size; } catch { return null; } });
    }"""
    assert page.evaluate(holds, json.dumps(honest)) == [len(proof["cards"]) for proof in honest]
    assert page.evaluate(holds, json.dumps(forged)) == [None] * len(forged)
    assert {"peek", "swap", "extra", "fold", "draw", "second"} <= {
        step.split()[0] for proof in honest for step in proof["steps"]
    }

    pledging = """async () => {
      const { answer, dealtInto, pledgeFor } = await import("/static/js/table/deal_check/seeds.js");
      const pledge = (hand, root) => {
        answer({ hand, root, hashes: answer({ hand }).hash });
        return [pledgeFor(hand).root, pledgeFor(hand).isFirstTry];
      };
      const found = [pledge(50, "a"), pledge(51, "b")];
      dealtInto(51);
      found.push(pledge(52, "c"), pledge(40, "d"), pledge(52, "e"));
      dealtInto(51);
      return [...found, pledge(53, "f")];
    }"""
    # Hand 52 is pledged afresh, as after a backup is restored: no contradiction, but no proof either.
    assert dict(page.evaluate(pledging)) == {root: root in "ac" for root in "abcdef"}
