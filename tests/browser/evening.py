"""People who play together, each in a browser and a language of their own."""

import os
import re
from itertools import count
from pathlib import Path

from django.utils import translation
from playwright.sync_api import expect

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from tests.browser.layout import settle
from tests.browser.playing import READY, catch_up, check_or_call, press
from tests.browser.witness import Witness
from tests.tournaments.event import stack_deck


class Player:
    def __init__(self, name, language, page):
        self.name, self.language, self.page, self.witness = name, language, page, Witness(page)
        self.find = page.locator

    def reads(self, wording, *arguments):
        with translation.override(self.language):
            return wording(*arguments)

    def words(self, message, **values):
        return self.reads(lambda: fill(translation.gettext(message), **values))

    def is_at(self, felt):
        expect(self.page).to_have_url(felt.table.get_absolute_url())
        expect(self.find("body.connected")).to_be_visible()
        # The test stacks the deck, and the page finds that out.
        self.find("#deal-failed, [data-verdict]").evaluate_all(
            "all => all.forEach(it => it.style.display = 'none')"
        )

    def goes_to(self, felt):
        self.page.goto(felt.table.get_absolute_url())
        self.is_at(felt)

    def chair(self, felt, name):
        return self.find(f"#chair-{felt.seat(name).position}")

    def opens_card(self, felt, name):
        self.chair(felt, name).locator(".who").click()
        expect(self.find("#seat-card[open] h2")).to_have_text(name)
        return self.find("#seat-card")

    def closes_dialog(self):
        self.find("dialog[open] .dialog-head button").first.click()
        expect(self.find("dialog[open]")).to_have_count(0)

    def is_told(self, words):
        expect(self.find("#announcer")).to_contain_text(words)


class Evening:
    def __init__(self, *players):
        self.players, self.steps = players, count(1)
        self.named = {player.name: player for player in players}

    def __iter__(self):
        return iter(self.players)

    def step(self, name, *players, whole_page=False):
        """With SCREENSHOTS set to a folder, what each of them sees now is saved there."""
        step = next(self.steps)
        for player in players or self:
            player.witness.note_styles()
            if folder := os.environ.get("SCREENSHOTS"):
                settle(player.page)
                path = Path(folder, f"{step:02}-{name}-{player.language}.png")
                player.page.screenshot(path=path, full_page=whole_page)

    def mover(self, felt):
        player = self.named[felt.to_act]
        expect(player.find(f"{READY} [name=decision]")).to_have_value(felt.live.current.decision)
        return player

    def stack_deck(self, felt, *best_first, **cards):
        stack_deck(felt, *best_first, **cards)
        for player in self:
            catch_up(player.page)

    def logs(self, name, amount):
        for player in self:
            line = player.find("#log > *").filter(has_text=name).last
            expect(line).to_contain_text(re.compile(rf" {re.escape(player.reads(chips, amount))}$"))

    def go_all_in(self, felt, *names):
        while felt.to_act:
            player = self.mover(felt)
            if player.name not in names:
                press(player.page, "[value=fold]")
            elif player.find("#controls .shortcuts").count():
                player.find("#controls .shortcuts button").last.click()
                press(player.page, "[value=raise]")
            else:
                check_or_call(player.page)
