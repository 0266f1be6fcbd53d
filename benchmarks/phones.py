"""Thousands of browsers in one process, cheap enough to share two cores with the site that they use."""

import asyncio
import html
import re
import time
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from urllib.parse import urlencode

PATIENCE_SECONDS = 30


@dataclass
class Timings:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)


class Phone:
    """It keeps its connection, its cookies and the page that it shows, and does one thing at a time."""

    def __init__(self, port: int, timings: Timings, cookies: dict[str, str] | None = None) -> None:
        self.port, self.timings, self.cookies = port, timings, dict(cookies or {})
        self.page = ""
        self._poll_path = self._etag = ""
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def open(self, kind: str, path: str, form: dict[str, object] | None = None, *, expect: int = 200) -> None:
        """The time runs until the page that any redirect leads to has arrived, unless the redirect is expected."""
        started, self._poll_path = time.perf_counter(), self._poll_path or path
        status, location, content = await self._ask(path, form)
        if status == 302 != expect:
            status, _, content = await self._ask(location)
        self._note(kind, started, status, expect, content)

    async def poll(self, kind: str) -> None:
        started = time.perf_counter()
        status, _, content = await self._ask(self._poll_path, polling=True)
        if status == 304:
            self._note(f"{kind}, unchanged", started, status, 304, b"")
        else:
            self._note(f"{kind}, changed", started, status, 200, content)

    async def press(self, kind: str, action: str, *, expect: int = 200, **fields: object) -> None:
        """Send the form of the present page whose address ends in `action`, with its hidden fields."""
        form = re.search(rf'<form[^>]* action="([^"]*/{action}/)".*?</form>', self.page, re.S)
        if form is None:
            self.timings.errors[f"{kind}: the page has no such form"] += 1
            return
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form[0]))
        await self.open(kind, form[1], hidden | fields, expect=expect)

    def close(self) -> None:
        if self._line:
            self._line[1].close()
            self._line = None

    def _note(self, kind: str, started: float, status: int, expect: int, content: bytes) -> None:
        self.timings.seconds[kind].append(time.perf_counter() - started)
        if status != expect:
            self.timings.errors[f"{kind}: {status or 'no answer'}"] += 1
        elif content:
            # What a phone acts on is near the top, and unpacking a table of 2,048 rows is the phone's cost.
            self.page = zlib.decompressobj(31).decompress(content, 30_000).decode(errors="ignore")
            if live := re.search(r'id="live" hx-get="([^"]+)"', self.page):
                self._poll_path = html.unescape(live[1])

    async def _ask(
        self, path: str, form: dict[str, object] | None = None, *, polling: bool = False
    ) -> tuple[int, str, bytes]:
        body = urlencode(form or {})
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        lines = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", "Host: localhost", "Accept-Encoding: gzip"]
        lines += [f"Cookie: {cookies}", *(["HX-Request: true", f"If-None-Match: {self._etag}"] if polling else [])]
        if form:
            lines += ["Content-Type: application/x-www-form-urlencoded", f"Content-Length: {len(body)}"]
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._exchange("\r\n".join([*lines, "", body]).encode())
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            return 0, "", b""

    async def _exchange(self, request: bytes) -> tuple[int, str, bytes]:
        if self._line is None or self._line[0].at_eof():
            self.close()
            self._line = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._line
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        status = int(head[9:12])
        if status == 304:
            return status, "", b""
        self.cookies.update(re.findall(r"(?im)^set-cookie: *([^=]+)=([^;]*)", head))
        headers = dict(re.findall(r"(?m)^(location|content-length|etag): (.*)\r$", head))
        self._etag = headers.get("etag", self._etag)
        return status, headers.get("location", ""), await reader.readexactly(int(headers.get("content-length", 0)))
