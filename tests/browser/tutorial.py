"""Does what Your own book says, word for word, in an empty folder and with no network."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import yaml

from rules_lib.publishing.project import SOURCE
from rules_lib.publishing.runtime import build_runtime
from tests.browser.harness import SITE
from tests.pages.test_contents import prose

PAGE = "book/reference/own-book"
_STEP = re.compile(
    r"(?:^(?P<verb>Make|Change|Add to) `(?P<file>[^`]+)`:\n\n)?"
    r"^(?P<fence>```+)(?P<language>\w+)\n(?P<text>.*?)^(?P=fence)$",
    re.MULTILINE | re.DOTALL,
)
_GIT = """
[user]
name = Nia
email = nia@example.invalid
[url "{github}/"]
insteadOf = https://github.com/YOU/
"""


class Author:
    """A folder stands in for GitHub. `served` is the front door of each book that was served."""

    def __init__(self, root):
        self.root, self.folder, self.served = root, root / "my folder", []
        self._github, self._lasting = root / "github", []
        self.folder.mkdir()
        (root / "gitconfig").write_text(_GIT.format(github=self._github))
        ours = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "RELAY")
        self._env = {name: value for name, value in os.environ.items() if name not in ours} | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "BROWSER": "true",
            "GIT_ALLOW_PROTOCOL": "file",
            "GIT_CONFIG_GLOBAL": str(root / "gitconfig"),
            "PIP_NO_INDEX": "1",
            "PIP_COMPILE": "0",
            "XDG_CACHE_HOME": str(root / "cache"),
        }
        self.run(f'git init --bare -b main "{self._github}/my-game.git"')

    def _start(self, command):
        return subprocess.Popen(
            ["bash", "-ec", "\n".join([*self._lasting, command])],
            cwd=self.folder,
            env=self._env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, command):
        process = self._start(command)
        said, _ = process.communicate()
        assert process.returncode == 0, f"{command}\n{said}"
        return said

    def _serve(self, command):
        said = []
        with self._start(f"exec {command}") as server:
            try:
                for line in server.stdout:
                    said.append(line)
                    if address := re.match(r"The book is at (http://127\.0\.0\.1:\d+/)", line):
                        with build_opener(ProxyHandler({})).open(address[1]) as door:
                            return self.served.append(door.read().decode())
            finally:
                server.terminate()
        raise AssertionError("".join(said))

    def _lend_dependencies(self):
        """All that is installed here, but for rules_lib itself."""
        (theirs,) = self.folder.glob(".venv/lib/*/site-packages")
        had = {path.name.partition("-")[0] for path in theirs.iterdir()}
        for path in Path(sysconfig.get_path("purelib")).iterdir():
            if "rules_lib" not in path.name and path.name.partition("-")[0] not in had:
                (theirs / path.name).symlink_to(path)

    def _lend_runtime(self):
        """Packing it is slow, and test_build.py does that from a wheel."""
        asks = "from rules_lib.publishing.books import TALL_GRASS; print(TALL_GRASS.work)"
        work = Path(self.run(f'python -c "{asks}"').strip())
        assert work.is_relative_to(self.root)  # so it is the installed one, and not this checkout
        runtime = build_runtime(SOURCE / "_build")
        shutil.copytree(runtime, work / "live" / runtime.name)

    def _type(self, command):
        if command.startswith(("source ", "cd ")):
            self._lasting.append(command)
        elif command.startswith("rulebook serve"):
            self._lend_runtime()
            self._serve(command)
        else:
            self.run(command)
        if "-m venv" in command:
            self._lend_dependencies()

    def _edit(self, verb, file, text):
        path = self.folder / file
        assert path.exists() == (verb != "Make"), file
        before = path.read_text("utf-8") if path.exists() else ""
        if verb == "Change":
            old, new = ("\n".join(re.findall(rf"^\{sign}(.*)", text, re.M)) for sign in "-+")
            assert before.count(old) == 1, old
            path.write_text(before.replace(old, new), "utf-8")
        else:
            path.write_text(before + text, "utf-8")

    def follow(self):
        page = prose(SOURCE / f"{PAGE}.ipynb")
        (tools,) = re.findall(r'<a href="([^"]+)" download>', page)
        shutil.copy((SITE / PAGE).parent / tools, self.folder)
        for step in _STEP.finditer(page):
            if step["file"]:
                self._edit(step["verb"], step["file"], step["text"])
            else:
                assert step["language"] == "sh", step["text"]  # so that no step is passed over
                for command in step["text"].splitlines():
                    self._type(command)

    def publish(self):
        """As the workflow does, from only what was pushed. It gives the folder that is uploaded."""
        clone = self.root / "runner"
        self.run(f'git clone "{self._github}/my-game.git" "{clone}"')
        self.run("pip uninstall --yes rules_lib")
        workflow = yaml.safe_load((clone / ".github/workflows/pages.yml").read_bytes())
        *steps, upload = workflow["jobs"]["build"]["steps"]
        for command in (step["run"] for step in steps if "run" in step):
            self.run(f'cd "{clone}"\n{command}')
        return clone / upload["with"]["path"]
