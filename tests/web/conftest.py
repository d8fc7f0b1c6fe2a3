import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server
from tests.web.support.player import Player, launch_chromium
from tests.web.support.screens import PHONE

# Chromium's own notes on a server that a test has stopped, or a request that it has had refused.
PROVOKED = ("net::ERR_", "WebSocket connection to", "status of 422", "status of 409")
PROVOKED_AT = {"/nowhere/token": "status of 404", "/sign-in/passkey": "status of 403"}

# Unless a test has chosen otherwise.
FAST_AND_SILENT = """try {
  localStorage["sagetable.preferences"] ??= '{"speed": "fast", "sound": false}';
} catch {}"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for all the tests of a module. A test that stops it must start it again."""
    running = Server(tmp_path_factory.mktemp("server") / "tables.sqlite3").start()
    yield running
    running.stop()


@pytest.fixture
def visit(browser, server):
    """Opens a fresh browser profile. The test fails if any of its pages reports an error."""
    contexts, errors = [], []

    def note(message):
        url = message.location["url"]
        if any(url.endswith(end) and status in message.text for end, status in PROVOKED_AT.items()):
            return
        if message.type == "error" and not any(cause in message.text for cause in PROVOKED):
            errors.append(message.text)

    def open_profile(**settings):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **settings}))
        contexts[-1].add_init_script(FAST_AND_SILENT)
        page = contexts[-1].new_page()
        page.on("console", note)
        page.on("pageerror", errors.append)
        return Player(page, server)

    yield open_profile
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(**PHONE)
