"""A table's socket without a browser."""

import json
import re
from contextlib import suppress

from django.conf import settings
from websockets.sync.client import connect

from tests.support.programs import eventually
from tests.support.vocabulary import session_of


class Wire:
    def __init__(self, url, table, user=None, *, origin=None, cookie=None, ssl=None, language="en"):
        self.user = user
        cookie = f"{settings.SESSION_COOKIE_NAME}={session_of(user)}" if user else cookie
        self.cookie = {"Cookie": cookie} if cookie else {}
        address = f"{url.replace('http', 'ws')}/ws/t/{table.code}/?language={language}"
        opening = connect(
            address, origin=origin or url, additional_headers=self.cookie, proxy=None, max_queue=None, ssl=ssl
        )
        self.socket = opening.__enter__()
        self.received = []
        self.controls = self.powers = ""

    def read(self):
        with suppress(TimeoutError):
            while True:
                self.received.append(text := self.socket.recv(0))
                if found := re.search('<form id="controls".*?</form>', text, re.S):
                    self.controls = found[0]
                if found := re.search('<div id="powers".*?</div>', text, re.S):
                    self.powers = found[0]
        return "".join(self.received)

    @property
    def decision(self):
        self.read()
        return found[1] if (found := re.search('name="decision" value="(.*?)"', self.controls)) else None

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))

    def sees(self, text):
        return eventually(lambda: text in self.read())

    def refusal_of(self, message):
        self.read()
        count = len(self.received)
        self.socket.send(message)
        pattern = re.compile('<p id="refusal">(.*?)</p>')
        return eventually(lambda: self.read() and pattern.search("".join(self.received[count:])))[1]
