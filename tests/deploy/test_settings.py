"""Settings as an owner gives them, each to a process of its own."""

import re
import subprocess
import sys

import pytest
import redis

from tests.serving import CHECKOUT, free_port, installed, run_topcut
from tests.topcut.services import Service

MANUAL = (CHECKOUT / "docs/guides/deployment.md").read_text()
VARIABLES = (CHECKOUT / "docs/reference/settings.md").read_text("utf-8")


def evaluate(script, folder, **env):
    program = (sys.executable, "-c", f"import django; django.setup(); {script}")
    return run_topcut(data=folder, program=program, env={"DJANGO_SETTINGS_MODULE": "topcut.settings", **env})


def test_a_secret_key_that_starts_with_a_dollar_is_the_key(tmp_path):
    key = "$HOME"
    done = evaluate("from django.conf import settings; print(settings.SECRET_KEY)", tmp_path, TOPCUT_SECRET_KEY=key)
    assert done.stdout.strip() == key


@pytest.fixture(scope="module")
def redis_with_tls(tmp_path_factory):
    """Its port, and its certificate, which is for localhost and signed by nobody."""
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    make = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost"
    make += " -addext subjectAltName=DNS:localhost"
    subprocess.run([installed("openssl"), *make.split()], cwd=folder, check=True, capture_output=True)
    flags = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-cert-file cert.pem --tls-key-file key.pem"
    command = [installed("redis-server"), *flags.split(), "--tls-auth-clients", "no", "--save", ""]
    url = f"rediss://127.0.0.1:{port}?ssl_cert_reqs=none"
    with Service(url, command, lambda url: redis.from_url(url).ping(), cwd=folder).running():
        yield port, folder / "cert.pem"


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        ("localhost:{port}/0?ssl_ca_certs={certificate}", None),
        ("localhost:{port}/0", "self-signed certificate"),
        ("127.0.0.1:{port}/0?ssl_ca_certs={certificate}", "mismatch"),
    ],
)
def test_the_brokers_certificate_is_checked(redis_with_tls, tmp_path, address, complaint):
    port, certificate = redis_with_tls
    url = "rediss://" + address.format(port=port, certificate=certificate)
    done = evaluate("from topcut.celery import backlog; print(backlog(['send']))", tmp_path, REDIS_URL=url)
    assert complaint in done.stderr if complaint else done.stdout == "{'send': 0}\n"


def test_the_manuals_way_to_pass_on_a_services_settings_keeps_each_example_whole(tmp_path):
    examples = dict(re.findall(r"^\| `([A-Z_]+)` \| `(.+?)` \|", VARIABLES, re.MULTILINE))
    assert " " in examples["TOPCUT_EMAIL_FROM"]
    (tmp_path / "env").write_text("".join(f"{name}={value}\n" for name, value in examples.items()))
    lines = re.search(r"^mapfile.*\nrunuser -u topcut -- .*$", MANUAL, re.MULTILINE)[0]
    lines = lines.replace("/etc/topcut.env", str(tmp_path / "env")).replace("runuser -u topcut -- ", "")
    script = re.sub(r"/opt/topcut/bin/topcut .*", "env", lines)
    printed = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True).stdout.splitlines()
    assert {f"{name}={value}" for name, value in examples.items()} <= set(printed)
