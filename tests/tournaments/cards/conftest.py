import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.test import Client

from tournaments.accounts.models import User


@pytest.fixture
def signed_in(db):
    def sign_in(name, **fields):
        client = Client()
        client.user = User.objects.create(username=name, **fields)
        client.force_login(client.user)
        return client

    return sign_in


@pytest.fixture
def player(signed_in):
    return signed_in("player1")


@pytest.fixture
def owner(signed_in):
    return signed_in("owner", is_superuser=True)


@pytest.fixture
def host(monkeypatch):
    """A web server on this machine. `routes` gives a path its content, or a function that answers by itself."""
    monkeypatch.setenv("no_proxy", "*")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            route = server.routes.get(self.path.partition("?")[0])
            if callable(route):
                route(self)
            else:
                self.start(404 if route is None else 200, {"Content-Length": len(route or b"")})
                self.wfile.write(route or b"")

        def start(self, status, headers):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.routes, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        # A client that gives up is what several tests are about.
        server.handle_error = lambda *arguments: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
