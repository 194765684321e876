"""What the scripts of static/js fetch, beside the parts that a page's HTML asks htmx for."""

import asyncio
import re

from tests.bench.evening.browser import attribute

BANNER = re.compile('<div id="banner"[^>]*>')
GAME = re.compile('<div id="game"[^>]*>')
CHAT_PUSH = re.compile(r'<ol id="chat-push"[^>]*>\s*(<li)?')


def _tag(element_id, html):
    return found[0] if (found := re.search(f'<\\w+ id="{element_id}"[^>]*>', html)) else ""


class Scripts:
    """Those of every page."""

    def __init__(self, page, html):
        self.page, self.crowd = page, page.browser.crowd

    def loaded(self):
        pass

    def connected(self):
        pass

    def relay(self, event):
        self.page.tell(event)

    def pushed(self, html):
        pass

    def answered(self, part_id, html):
        pass


class LiveScripts(Scripts):
    """Those of a page whose live part is pushed. It fetches only when its own stamp is out of date."""

    def __init__(self, page, html):
        super().__init__(page, html)
        self.target = "listing" if 'id="listing"' in html else "live"
        self.stamp, self.connections, self.may_have_missed = attribute("data-stamp", html), 0, False

    def connected(self):
        self.may_have_missed, self.connections = self.connections > 0, self.connections + 1

    def relay(self, event):
        if event == "noticed":
            super().relay(event)
        if event == "changed" or self.may_have_missed:
            self.may_have_missed = False
            self._refresh()

    def pushed(self, html):
        self.crowd.tally.counts["page_pushes"] += 1
        if (stamp := re.match(r"<!--live (\w*)-->", html)) and stamp[1] != self.stamp:
            self._refresh()

    def answered(self, part_id, html):
        if part_id == self.target:
            self.stamp = attribute("data-stamp", html)

    def _refresh(self):
        self.page.fetch(self.target, self.page.path, self.page.headers | {"HX-Target": self.target})


class TableScripts(Scripts):
    """table/chat/chat.js and table/game.js; at a tournament's table, prompts.js and moments.js too."""

    def __init__(self, page, html):
        super().__init__(page, html)
        self.chat_path = attribute("data-history", _tag("chat", html))
        self.rules_path = attribute("data-address", _tag("rules-body", html))
        self.moments_path = attribute("data-source", _tag("moments", html))
        self.rules, self.prompts, self.moments = None, "", ""
        self.is_chat_due = self.has_had_a_whole = False

    def connected(self):
        self.has_had_a_whole = False

    def loaded(self):
        self.page.fetch("chat", self.chat_path)

    def relay(self, event):
        super().relay(event)
        if event == "noticed":
            self._refresh_chat_soon()
            self._follow_prompts(self.prompts, is_forced=True)

    def pushed(self, html):
        is_whole = html.startswith('<div id="felt"')
        if is_whole:
            if self.has_had_a_whole:
                self._refresh_chat_soon()
            self.has_had_a_whole = True
        elif chat := CHAT_PUSH.search(html):
            self.crowd.tally.counts["chat_lines_heard"] += bool(chat[1])
            if not chat[1]:
                self._refresh_chat_soon()
        if game := GAME.search(html):
            before, self.rules = self.rules, attribute("data-rules", game[0])
            if before not in (None, self.rules):
                self.page.fetch("rules", self.rules_path, self.page.headers)
        if self.moments_path and (banner := BANNER.search(html)):
            self._follow_prompts(attribute("data-prompts", banner[0]), is_forced=is_whole)
            before, self.moments = self.moments, attribute("data-moments", banner[0])
            if self.moments == "broken up" != before:
                self.page.timers.append(self.crowd.start(self._poll_standing()))
            elif self.moments not in (before, ""):
                self.page.fetch("moments", self.moments_path)

    def _follow_prompts(self, stamp, *, is_forced):
        before, self.prompts = self.prompts, stamp
        if stamp != before or (is_forced and stamp):
            self.page.refresh("prompts-source")

    def _refresh_chat_soon(self):
        def refresh():
            self.is_chat_due = False
            self.page.fetch("chat", self.chat_path)

        if self.crowd.is_fetching and not self.is_chat_due:
            self.is_chat_due = True
            asyncio.get_running_loop().call_later(0.1, refresh)

    async def _poll_standing(self):
        while True:
            await asyncio.sleep(10)
            self.page.refresh("standing")
