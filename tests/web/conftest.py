import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.web import running_server
from tests.web.teacher import Teacher

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PATIENCE = 60_000  # milliseconds; only a failing test waits this long


@pytest.fixture(scope="session")
def server():
    with running_server() as started:
        yield started


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """A fresh tab. A script's error, or a request to anywhere but the server, fails the test."""
    with browser.new_context(viewport={"width": 1360, "height": 900}) as context:
        tab, faults = context.new_page(), []
        tab.set_default_timeout(PATIENCE)
        tab.on("pageerror", faults.append)
        tab.on("request", lambda r: r.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(r.url))
        yield tab
    assert faults == []


@pytest.fixture
def teacher(page, server, tmp_path):
    return Teacher(page, server.address, tmp_path)
