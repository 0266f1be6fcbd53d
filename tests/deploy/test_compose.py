"""What can be checked with no container engine: compose.yaml's own commands run, each with a data folder of its own."""

import os
import re
import secrets
import shlex
import subprocess
import sys
import tomllib
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
import yaml

from tests.serving import CHECKOUT, free_port, post_form, wait_for
from tests.topcut.services import running_postgresql, running_redis
from topcut.server.lifeline import kill_group
from tournaments.jobs import QUEUES

COMPOSE = (CHECKOUT / "compose.yaml").read_text()


def services(**variables):
    def value(found):
        name, how, default = found.groups()
        return variables[name] if how == "?" else variables.get(name, default)

    return yaml.safe_load(re.sub(r"\$\{(\w+):([-?])([^}]*)\}", lambda found: value(found) or '""', COMPOSE))["services"]


def test_no_secret_has_a_default_and_only_the_web_server_is_published():
    assert set(re.findall(r"\$\{\w*(?:PASSWORD|SECRET)\w*(..)", COMPOSE)) == {":?"}
    found = services(POSTGRES_PASSWORD="a", TOPCUT_SECRET_KEY="b")
    assert {name: each["ports"] for name, each in found.items() if "ports" in each} == {"web": ["127.0.0.1:8000:8000"]}


def test_the_image_is_given_every_package_and_does_not_run_as_root():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    packages = {name.rstrip("*") for name in project["tool"]["setuptools"]["packages"]["find"]["include"]}
    given = set(re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE))
    assert given == {*packages, "pyproject.toml", project["project"]["readme"], "deploy/healthy.py"}
    assert re.findall(r"^USER (.+)", (CHECKOUT / "Dockerfile").read_text(), re.MULTILINE) == ["topcut"]


@pytest.mark.long
def test_the_services_start_become_healthy_and_verify_a_log(tmp_path):
    found = services(POSTGRES_PASSWORD="unused", TOPCUT_SECRET_KEY=secrets.token_hex(32), WEB_PROCESSES="1")
    with ExitStack() as running:
        database, cache = running.enter_context(running_postgresql()), running.enter_context(running_redis())

        def start(name, command=None):
            command = shlex.join(command) if command else found[name]["command"]
            command = command.replace("0.0.0.0", "127.0.0.1").replace("/opt/topcut", str(CHECKOUT / "deploy"))
            environment = {
                **found[name]["environment"],
                "DATABASE_URL": database.url,
                "REDIS_URL": cache.url,
                "TOPCUT_DATA": str(tmp_path / name),
                "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}",
                "PYTHONPATH": str(CHECKOUT),
            }
            arguments = [each.replace("--port=8000", f"--port={port}") for each in shlex.split(command)]
            process = subprocess.Popen(arguments, env=environment, cwd=tmp_path, start_new_session=True)
            running.enter_context(process)
            running.callback(lambda: process.poll() is None and kill_group(process.pid))
            return process

        def is_healthy(name):
            return start(name, found[name]["healthcheck"]["test"][1:]).wait() == 0

        def all_is_well():
            with suppress(httpx.TransportError):
                return browser.get("/healthz").is_success
            return False

        port = 0
        assert start("migrate").wait() == 0
        assert not is_healthy("verify")
        port = free_port()
        browser = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, follow_redirects=True, timeout=60)
        running.enter_context(browser)
        for name in "web", *QUEUES:
            start(name)
        wait_for(all_is_well, "the services", seconds=240)
        for name in "web", *QUEUES:
            wait_for(lambda name=name: is_healthy(name), f"the health check of {name}")

        log = (CHECKOUT / "tests" / "releases" / "0.1.0" / "cyberpunk.jsonl").read_bytes()
        checked = post_form(browser, "/verify/", files={"file": log}).raise_for_status().url
        wait_for(lambda: "every step are legal" in browser.get(checked).text, "the verdict")
