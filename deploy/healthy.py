"""A container's health check. It asks about one part, so that a dead worker does not condemn the web server."""

import argparse
import json
import os
import sys
from http.client import HTTPConnection


def web_server_reaches_the_database(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    connection.request("GET", "/healthz")
    return bool(json.load(connection.getresponse())["database"] == "ok")


def queue_has_a_worker(queue: str) -> bool:
    os.environ["DJANGO_SETTINGS_MODULE"] = "topcut.settings"
    from django.core.cache import caches

    return bool(caches["heartbeats"].get(queue))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    part = parser.add_mutually_exclusive_group(required=True)
    part.add_argument("--port", type=int)
    part.add_argument("--queue")
    asked = parser.parse_args()
    is_healthy = queue_has_a_worker(asked.queue) if asked.queue else web_server_reaches_the_database(asked.port)
    sys.exit(0 if is_healthy else 1)
