"""Downloading from an address. Only one that the site's owner gave, or on a host that they allowed, may come here."""

import re
import threading
import time
import urllib.error
import urllib.request
from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.parse import urlsplit

from engine import Unreadable

MAX_BYTES = 100 * 1024 * 1024
MAX_SECONDS = 120.0

_GITHUB = (
    *("github.com", "codeload.github.com"),
    *(f"{name}.githubusercontent.com" for name in ("raw", "objects", "media", "release-assets")),
)
_REPOSITORY = re.compile(
    r"https?://(?:www\.)?github\.com/(?P<name>[\w.-]+/[\w.-]+?)(?:\.git)?"
    r"(?:/tree/(?P<branch>[^/?#]+)[^?#]*|/blob/(?P<file>[^?#]+))?/?(?:[?#].*)?"
)


class NotFetched(Exception):
    """Its text is the cause, to follow a colon."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.status = status


def is_address(text: str) -> bool:
    return bool(re.match(r"[a-z][a-z\d+.-]+://", text, re.I))


def download_address(address: str) -> str:
    """People know a repository by its page, which is not the data: that is in its archive, or a file's raw form."""
    if not (page := _REPOSITORY.fullmatch(address)):
        return address
    if page["file"]:
        return f"https://github.com/{page['name']}/raw/{page['file']}"
    return f"https://github.com/{page['name']}/archive/{page['branch'] or 'HEAD'}.tar.gz"


def may_follow(address: str, redirect: str) -> bool:
    """The owner has allowed the host that they named, and no other but those that GitHub serves its files from."""
    here, there = urlsplit(address), urlsplit(redirect)
    if here.hostname in ("github.com", "www.github.com") and there.scheme == "https" and there.netloc in _GITHUB:
        return True
    return here.netloc.lower() == there.netloc.lower() and there.scheme in (here.scheme, "https")


def fetch(address: str) -> bytes:
    """Cards, from an address that the owner gave. Raises `Unreadable`, with the cause."""
    try:
        parts = urlsplit(address)
    except ValueError as error:
        raise Unreadable(f"That is not an address: {error}.") from None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise Unreadable("Only an address that starts with http:// or https:// and a host can be fetched.")
    if "@" in parts.netloc:
        raise Unreadable("An address with a password cannot be fetched. Download the file, and give that.")
    try:
        return download(download_address(address), MAX_SECONDS, MAX_BYTES)
    except NotFetched as cause:
        way_out = "Download them, and give the file."
        raise Unreadable(f"Cannot fetch the cards from {parts.hostname}: {cause}. {way_out}") from None


def download(address: str, seconds: float, most_bytes: int) -> bytes:
    """Raises `NotFetched`."""
    # A socket's timeout bounds neither a name lookup nor a server that answers a byte at a time.
    arriving: Future[bytes] = Future()
    threading.Thread(target=_deliver, args=(address, seconds, most_bytes, arriving), daemon=True).start()
    try:
        return arriving.result(seconds)
    except TimeoutError:
        raise NotFetched(f"the download took more than {seconds:g} seconds") from None
    except urllib.error.HTTPError as error:
        raise NotFetched(f"it answered with status {error.code}", error.code) from None
    except urllib.error.URLError as error:
        raise NotFetched(str(error.reason)) from None
    except (OSError, HTTPException, ValueError) as error:
        raise NotFetched(str(error)[:200].strip() or "the connection broke off") from None


def _deliver(address: str, seconds: float, most_bytes: int, arriving: Future[bytes]) -> None:
    deadline = time.monotonic() + seconds
    try:
        with _opener().open(address, timeout=seconds) as response:
            arriving.set_result(_body(response, deadline, most_bytes))
    except Exception as error:
        arriving.set_exception(error)


def _body(response: HTTPResponse, deadline: float, most_bytes: int) -> bytes:
    content, promised = bytearray(), response.length or 0
    while max(promised, len(content)) <= most_bytes:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (chunk := response.read1(2**16)):
            if len(content) < promised:
                raise ValueError("the download broke off")
            return bytes(content)
        content += chunk
    raise ValueError(f"the download is larger than it may be ({most_bytes / 2**20:g} MB)")


class _Redirects(urllib.request.HTTPRedirectHandler):
    def http_error_302(self, req: Any, fp: Any, code: int, msg: str, headers: Any) -> Any:
        # The standard handler would read a redirect's own body, however long, and would follow it to FTP.
        fp.close()
        if urlsplit(headers.get("Location", "")).scheme not in ("", "http", "https"):
            raise ValueError("it redirects to an address that is not http or https")
        return super().http_error_302(req, fp, code, msg, headers)

    def redirect_request(self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Any:
        if not may_follow(req.full_url, newurl):
            target = urlsplit(newurl).netloc.rpartition("@")[2][:100]
            raise ValueError(f"it redirects to {target}, which is not the host that you named")
        return super().redirect_request(req, fp, code, msg, headers, newurl)

    http_error_301 = http_error_303 = http_error_307 = http_error_308 = http_error_302


def _opener() -> urllib.request.OpenerDirector:
    opener = urllib.request.build_opener(_Redirects)
    opener.addheaders = [("User-Agent", "Topcut")]
    return opener
