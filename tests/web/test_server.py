"""The server's guards, its port and its end."""

import os
import signal
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from tests.benchmarks.web import running_server
from tests.helpers import command
from worksheet.web import server as listening
from worksheet.web.guards import LARGEST_REQUEST, LOOPBACK
from worksheet.web.order import OFFERED

LONG_JOB = {"start": "random", "seed": 1, "options": {"versions": 1000}}


def status(server, method, path, headers):
    with closing(HTTPConnection(urlsplit(server.address).netloc)) as connection:
        connection.request(method, path, headers=headers)
        return connection.getresponse().status


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [p for file in lists for child in file.read_text().split() for p in (child, *descendants(child))]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.parametrize(
    ("method", "path", "headers", "expected"),
    [
        ("GET", "/", {}, 200),
        ("GET", "/", {"Host": "school.example"}, 403),
        ("GET", "/", {"Host": "localhost.example"}, 403),
        ("POST", "/preview", {"Origin": "http://school.example"}, 403),
        ("POST", "/preview", {"Origin": "null"}, 403),
        ("POST", "/preview", {"Content-Type": "text/plain"}, 415),
        ("POST", "/preview", {"Content-Length": str(LARGEST_REQUEST + 1)}, 413),
        ("GET", "/jobs/unknown/key.pdf", {}, 404),
    ],
)
def test_only_its_own_page_is_answered(server, method, path, headers, expected):
    assert status(server, method, path, headers) == expected


def test_every_offered_option_has_one_field(server):
    page = server.fetch("").decode()
    assert {name for name in OFFERED if page.count(f'data-for="{name}"') != 1} == {"new_numbers"}


def test_a_busy_port_gets_another_or_a_clear_message(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        refused = command("serve", "--no-browser", "--port", port, timeout=60)
        monkeypatch.setattr(listening, "USUAL_PORT", port)
        with listening._listen(None) as other:
            assert other.getsockname()[0] == LOOPBACK
            assert other.getsockname()[1] != port
    assert refused.returncode == 2
    assert f"Port {port} is in use" in refused.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_in_a_job_leaves_no_file_or_process(tmp_path, stop):
    with running_server(env=os.environ | {"TMPDIR": str(tmp_path)}) as server:
        job = "jobs/" + server.ask("jobs", LONG_JOB)["id"]
        wait_until(lambda: server.ask(job)["done"])
        with pytest.raises(HTTPError, match="404"):
            server.fetch(f"{job}/handout.pdf")
        processes = descendants(server.process.pid)
        assert processes
        assert list(tmp_path.iterdir())
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    wait_until(lambda: not any(map(is_running, processes)))
    assert list(tmp_path.iterdir()) == []
