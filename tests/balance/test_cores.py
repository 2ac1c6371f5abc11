"""Many cores: the same answer, from a script or a notebook, and nothing left behind."""

import subprocess
import sys
from threading import Lock

import psutil
import pytest
from jupyter_client.manager import KernelManager

from rules_lib import HouseRule, RulesError, poketopia
from rules_lib.publishing.kernels import own_address
from rules_lib.publishing.project import PACKAGE

GRAZE = "HouseRule('Graze', poketopia.Attack, lambda damage, rule, dice: damage or least)"
SCRIPT = f"""
import sys
sys.path.insert(0, {str(PACKAGE.parent)!r})
from rules_lib import HouseRule, poketopia
least = 1
asked = dict(species=["Magikarp", "Eevee"], house_rules=[{GRAZE}], runs=60)
"""


def test_a_script_with_a_lambda_and_no_guard_gets_one_answer_on_any_cores(tmp_path):
    (script := tmp_path / "script.py").write_text(
        f"{SCRIPT}alone = poketopia.balance(**asked)\n"
        "print('loky' in sys.modules, alone == poketopia.balance(**asked, cores=2))\n"
        "print('loky' in sys.modules, alone['Magikarp'].change != 0)",
        encoding="utf-8",
    )
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (ran.stdout, ran.stderr) == ("False True\nTrue True\n", "")


def test_a_house_rule_that_cannot_be_sent_is_played_here():
    lock = Lock()
    odd = HouseRule("Odd", poketopia.Attack, lambda damage, *_: damage + lock.locked())
    assert poketopia.balance(species="Eevee", house_rules=[odd], runs=24, cores=2)[0].change == 0


def test_a_house_rule_that_fails_in_a_worker_is_named():
    broken = HouseRule("Broken", poketopia.Attack, lambda *_: "lots")
    with pytest.raises(RulesError, match="Broken"):
        poketopia.balance(species="Eevee", house_rules=[broken], runs=24, cores=2)


def test_a_notebook_shows_progress_and_can_be_interrupted():
    (kernel := KernelManager(**own_address())).start_kernel()
    client, shown, errors = kernel.client(), [], []

    def heard(message):
        kind, content = message["msg_type"], message["content"]
        if kind == "update_display_data":
            shown.append(content["data"])
            if len(busy) == 0 and " 0%" not in content["data"]["text/plain"]:
                busy.extend(p for p in psutil.Process(kernel.provisioner.pid).children())
                kernel.interrupt_kernel()
        elif kind in ("error", "stream"):
            errors.append(content.get("ename") or content["text"])

    busy = []
    try:
        client.start_channels()
        client.wait_for_ready(60)
        code = f"{SCRIPT}poketopia.balance(**asked | dict(runs=200_000), cores=2)"
        client.execute_interactive(code, output_hook=heard, timeout=60)
        workers = [each for each in busy if not each.is_running()]
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    assert errors == ["KeyboardInterrupt"]
    assert "<progress" in shown[0]["text/html"]
    assert shown[-1] == {"text/plain": ""}
    assert len(workers) == 2
