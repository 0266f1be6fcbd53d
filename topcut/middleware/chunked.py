"""Some API clients stream even their JSON, and Django takes a body with no Content-Length for an empty one."""

import io
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from engine import MAX_RECORD_BYTES


def with_chunked_bodies(django: WSGIApplication) -> WSGIApplication:
    """This wraps the WSGI application, since Django's own middleware comes too late."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        chunked = "chunked" in environ.get("HTTP_TRANSFER_ENCODING", "").lower() and not environ.get("CONTENT_LENGTH")
        if chunked and environ["PATH_INFO"].startswith("/api/"):
            body = io.BytesIO()
            while body.tell() <= MAX_RECORD_BYTES and (chunk := environ["wsgi.input"].read(2**16)):
                body.write(chunk)
            environ |= {"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body}
            body.seek(0)
        return django(environ, start_response)

    return application
