"""A Discord and a mail server on loopback. Like the real ones, they refuse what breaks their limits."""

import email
import email.policy
import json
import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from aiosmtpd.controller import Controller

from tests.serving import free_port

TOKEN = "s3cret-Token_of-the-webhook"
MENTION = re.compile(r"@everyone|@here|<@[!&]?\d+>")


class MockDiscord:
    def __init__(self):
        self.limit, self.window = 1000, 0.5
        self.calls = []  # the path and the headers of each request
        self.posted = []
        self.pinged = []
        self.breaches = []
        self.script = []  # answers to give first, as (status, body, headers)
        self.on_call = lambda: None
        self._used, self._resets, self._lock = 0, 0, threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{self.origin}/api/webhooks/123456/{TOKEN}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def titles(self):
        return [content.removeprefix("**").partition(" · ")[0] for content in self.posted]

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, path, headers, message):
        self.calls.append((path, headers))
        self.on_call()
        with self._lock:
            if self.script:
                return self.script.pop(0)
            now = time.monotonic()
            if now >= self._resets:
                self._used, self._resets = 0, now + self.window
            self._used += 1
            limits = {
                "X-RateLimit-Remaining": max(self.limit - self._used, 0),
                "X-RateLimit-Reset-After": f"{self._resets - now + 0.001:.3f}",
            }
            if self._used > self.limit:
                self.breaches.append("too fast")
                return 429, {"retry_after": self._resets - now, "global": False}, limits
            content = message.get("content", "")
            if not 0 < len(content.encode("utf-16-le")) // 2 <= 2000:
                self.breaches.append("too long")
                return 400, {"code": 50035}, limits
            if message.get("allowed_mentions") != {"parse": []}:
                self.pinged += MENTION.findall(content)
            self.posted.append(content)
            return (200, {"id": "1"}, limits) if parse_qs(urlsplit(path).query).get("wait") else (204, None, limits)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, body, headers = self.server.mock.answer(self.path, self.headers, message)
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, str(value))
        # The caller may have timed out.
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass


class MockMail:
    def __init__(self, **options):
        self.port, self.received, self.raw = free_port(), [], []
        self.refusals = {}  # by address; None hangs up
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="localhost", ready_timeout=60, **options
        )
        self._controller.start()

    def stop(self):
        self._controller.stop()

    def to(self, address):
        return [message for message in self.received if message["To"] == address]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refusals:
            if self.refusals[address] is None:
                server.transport.close()
            return self.refusals[address] or "421 Closing"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.raw.append(envelope.content)
        self.received.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


def link_in(message, part):
    return re.search(rf"https?://\S*{part}\S*", message.get_content())[0]
