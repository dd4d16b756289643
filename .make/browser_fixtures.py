"""The pytest fixtures shared by crates/*/tests/browser; `make test-browser` loads them."""

import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, Route, sync_playwright

Outcome = subprocess.CompletedProcess[str]


def setting(name: str) -> str:
    """An environment variable that the Makefile sets."""
    if name not in os.environ:
        pytest.fail(f"{name} is not set: run these tests with `make test-browser`")
    return os.environ[name]


@pytest.fixture(scope="session")
def rowpuzzle() -> Callable[..., Outcome]:
    """Runs the built command with the arguments given, whatever its exit status."""

    def run(*args: str | Path) -> Outcome:
        command = [setting("ROWPUZZLE"), *args]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """One headless Chromium for the whole run, or under `make test-firefox` a Firefox."""
    with sync_playwright() as playwright:
        if firefox := os.environ.get("ROWPUZZLE_FIREFOX"):
            # This channel drives a stock Firefox, over WebDriver BiDi.
            one = playwright.firefox.launch(
                channel="moz-firefox", executable_path=firefox
            )
        else:
            one = playwright.chromium.launch(executable_path=setting("CHROMIUM"))
        yield one
        one.close()


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A fresh tab. The test fails if the page logs an error or loads anything but itself."""
    faults: list[str] = []

    def allow_only_the_page(route: Route) -> None:
        request = route.request
        if request.is_navigation_request() and request.url.startswith("file:"):
            route.continue_()
        else:
            faults.append(f"not self-contained: asked for {request.url}")
            route.abort()

    tab = browser.new_page(viewport={"width": 1280, "height": 720})
    tab.route("**/*", allow_only_the_page)
    tab.on("pageerror", lambda error: faults.append(str(error)))
    tab.on(
        "console", lambda log: faults.append(log.text) if log.type == "error" else None
    )
    yield tab
    tab.close()
    assert not faults
