import os

import pytest
from playwright.sync_api import expect

from tests.fakes.base import PATIENCE
from tests.fakes.browser import CHROMIUM, NO_CHROMIUM, chromium, page_server

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="session")
def server(tmp_path_factory, jeans):
    settings = {"JNAME_RATE_LIMIT": "0", "JNAME_DICTIONARIES": str(jeans)}
    with page_server(tmp_path_factory.mktemp("page"), **settings) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        if os.environ.get("CI") == "true":
            pytest.fail(NO_CHROMIUM)
        pytest.skip(NO_CHROMIUM)
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser, server):
    """Opens the page in a new tab. A test fails on any script error, refusal or other host."""
    contexts, faults = [], []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_other_host(request):
        if not request.url.startswith((server.url, "data:", "blob:")):
            faults.append(request.url)

    def open_page(path="", **options):
        contexts.append(browser.new_context(**{"locale": "en-US", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note_refusal)
        page.on("request", note_other_host)
        page.goto(server.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
