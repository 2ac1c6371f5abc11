"""iPhones and iPads compile no wasm-gc, in any worker. Chromium stands in for them."""

import io
import shutil
from types import SimpleNamespace

import pytest

from rules_lib.publishing import node
from rules_lib.publishing.project import SOURCE
from rules_lib.publishing.runtime import LIVE
from rules_lib.publishing.server import Handler
from tests.browser.harness import (
    QUIET,
    SNAPSHOTS,
    find_chromium,
    hosting,
    reading,
    wait_for_snapshot,
)
from tests.browser.test_runtime import PAGE, assert_live

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Mobile/15E148"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"
MAC_CHROME = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/131.0.0.0 Safari/537.36"
)
# Every wasm-gc instruction begins with the byte FB. Python's own module is streamed, and has none.
SPY = b"""{
  const tell = (what) => new BroadcastChannel("spy").postMessage(`${location.pathname.split("/").at(-1)} ${what}`);
  const look = ([bytes]) => new Uint8Array(bytes).includes(0xfb) && tell("wasm-gc");
  for (const name of ["compile", "instantiate", "Module"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (real, self, given) => (look(given), real.apply(self, given)),
      construct: (real, given) => (look(given), new real(...given)),
    });
  }
  tell("starts");
}"""  # noqa: E501
LISTEN = """window.heard = [];
(window.spy = new BroadcastChannel("spy")).onmessage = ({ data }) => heard.push(data)"""


class Spying(Handler):
    def send_head(self):
        if not self.path.endswith("/pyodide.js"):
            return super().send_head()
        body = SPY + SOURCE.joinpath(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)


@pytest.mark.parametrize(
    ("agent", "modules"), [(IPHONE, 0), (IPAD, 0), (MAC_CHROME, 2)], ids=["iPhone", "iPad", "Mac"]
)
def test_only_webkit_goes_without_and_its_snapshot_works(browser, agent, modules):
    def heard_from(worker):
        return [f"{worker}.js starts", *[f"{worker}.js wasm-gc"] * modules]

    path = find_chromium(SimpleNamespace(chromium=browser.browser_type))
    flags = [*QUIET, f"--user-agent={agent}"]  # a context's own does not reach a shared worker
    with (
        browser.browser_type.launch(executable_path=path, args=flags) as disguised,
        hosting(handler=Spying) as server,
        reading(disguised, server.url, snapshots=True) as reader,
    ):
        reader.context.add_init_script(LISTEN)
        assert_live(page := reader.open(PAGE))
        wait_for_snapshot(page)
        assert page.evaluate("heard") == heard_from("worker") + heard_from("snapshot")
        page.close()
        reader.end_worker()
        assert_live(page := reader.open(PAGE))
        assert page.evaluate("heard") == heard_from("worker")
        assert page.evaluate(SNAPSHOTS), "A snapshot that fails to start is thrown away."
        assert reader.problems() == []


@pytest.mark.parametrize(
    ("script", "old", "new"),
    [
        ("pyodide.mjs", "instanceof WebAssembly.CompileError", "instanceof Error"),
        ("pyodide.asm.mjs", "getWasmTrampolineModule", "getTrampoline"),
    ],
)
def test_a_pyodide_that_the_guard_does_not_fit_is_not_built(tmp_path, script, old, new):
    (modules := tmp_path / "node_modules").mkdir()
    for each in (SOURCE / "_build" / "node" / "node_modules").iterdir():
        if each.name == "pyodide":
            shutil.copytree(each, modules / each.name)
        else:
            (modules / each.name).symlink_to(each)
    changed = modules / "pyodide" / script
    changed.write_text(changed.read_text("utf-8").replace(old, new), "utf-8")
    shutil.copy(LIVE / "build.mjs", tmp_path)
    done = node.run("node", "build.mjs", LIVE, tmp_path, tmp_path / "out", folder=tmp_path)
    assert done.returncode
    assert f"{script} has changed, so iPhones are not guarded" in done.stderr
