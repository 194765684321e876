"""A real HTTPS server on loopback, which stands in for Discord and Slack.

A site trusts it through `SSL_CERT_FILE`, and posts to it once `allow()` has made it the only listed host:

    with webhook_server(tmp_path) as chat:
        chat.allow()
        site.serve(SSL_CERT_FILE=chat.certificate)
        ...  # a manager pastes chat.discord_url
        eventually(lambda: any("Ada" in text for text in chat.texts))
"""

import json
import ssl
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from accounts.models import SiteSettings
from tests.support.mail_server import make_certificate

SECRET = "n0t4Re4lT0kenAtAll"


@dataclass
class Answer:
    status: int = 200
    headers: dict = field(default_factory=dict)
    body: bytes = b"ok"
    is_endless: bool = False
    """Its body is sent again and again, `pause` seconds apart."""
    pause: float = 0


@dataclass
class Post:
    path: str
    headers: dict
    json: dict

    @property
    def text(self):
        """Of either service, as it was sent."""
        return self.json.get("content") or "\n".join(block["text"]["text"] for block in self.json["blocks"])


class WebhookServer(ThreadingHTTPServer):
    def __init__(self, certificate, key):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.certificate, self.host = certificate, f"127.0.0.1:{self.server_port}"
        self.discord_url = f"https://{self.host}/api/webhooks/123/{SECRET}"
        self.slack_url = f"https://{self.host}/services/T1/B2/{SECRET}"
        self.posts, self.answers = [], []
        """What it was sent, and what it will say next. With nothing to say it takes the post."""
        self.may_answer, self.is_closing = Event(), Event()
        self.may_answer.set()
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(certificate, key)
        self.socket = tls.wrap_socket(self.socket, server_side=True)

    @property
    def texts(self):
        return [post.text for post in self.posts]

    def allow(self):
        SiteSettings.objects.update(webhook_hosts=self.host)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.posts.append(Post(self.path, dict(self.headers), sent))
        answer = self.server.answers.pop(0) if self.server.answers else Answer()
        self.server.may_answer.wait(60)
        with suppress(OSError):
            self.send_response(answer.status)
            for name, value in answer.headers.items():
                self.send_header(name, value)
            if not answer.is_endless:
                self.send_header("Content-Length", str(len(answer.body)))
            self.end_headers()
            self.wfile.write(answer.body)
            while answer.is_endless and not self.server.is_closing.wait(answer.pause):
                self.wfile.write(answer.body)

    def log_message(self, *args):
        pass


@contextmanager
def webhook_server(folder):
    (own := folder / "webhook-server").mkdir()
    with WebhookServer(*make_certificate(own)) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.is_closing.set()
            server.may_answer.set()
            server.shutdown()
