"""WebKit, the engine of every browser on an iPhone. Playwright cannot drive Debian's."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing

import pytest
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from rules_lib.publishing.server import HOST
from tests.browser.storage import REPLACE
from tests.browser.webkit.reading import Reader

COMMAND = ("xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver")
NO_WEBKIT = (
    "NO WEBKIT TEST RAN: on Debian, install webkit2gtk-driver, xvfb, xauth and dbus-x11 for them."
)


@pytest.fixture(scope="session")
def driver_address():
    if not all(shutil.which(program) for program in COMMAND if program != "-a"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_WEBKIT)
    with closing(socket.create_server((HOST, 0))) as probe:
        port = probe.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*COMMAND, f"--port={port}"], start_new_session=True, **quiet) as driver:
        try:
            WebDriverWait(port, 30, 0.1).until(lambda port: is_connectable(port, HOST))
            yield f"http://{HOST}:{port}"
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@pytest.fixture(scope="session")
def webkit(driver_address, site):
    options = WebKitGTKOptions()
    options.add_argument("--automation")
    connection = RemoteConnection(client_config=ClientConfig(driver_address))
    with Remote(connection, options=options) as browser:
        browser.set_script_timeout(120)
        yield Reader(browser, site)


@pytest.fixture
def reader(webkit):
    yield webkit
    problems = webkit.run("return window.problems ?? []")
    webkit.call(REPLACE, {})
    assert problems == []
