"""nats-server on loopback, with the book's own configuration and a throwaway certificate."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from websockets import WebSocketException

from rules_lib.publishing.project import PACKAGE
from tests.hosting import mqtt

CONFIGURATION = PACKAGE / "publishing" / "hosting" / "nats"
MISSING = "nats-server was not found. Install it, as in `apt install nats-server`."
_START_SECONDS = 90


def find_nats():
    return shutil.which("nats-server") or shutil.which("nats-server", path="/usr/sbin")


@dataclass
class Node:
    process: subprocess.Popen
    url: str
    certificate: Path
    log: Path

    def client(self, **options):
        trust = ssl.create_default_context(cafile=self.certificate)
        # This client reads in one thread while it writes in another. With TLS 1.3, whose tickets
        # arrive just then, a few handshakes in a hundred hang. Node's clients do use 1.3.
        trust.maximum_version = ssl.TLSVersion.TLSv1_2
        return mqtt.client(self.url, ssl=trust, **options)

    def wait_until_ready(self):
        """A cluster takes no device until it has chosen its leaders."""
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, WebSocketException, AssertionError), self.client():
                return
            time.sleep(0.1)
        raise RuntimeError(f"nats-server did not start:\n{self.log.read_text()}")


def _free_ports(count):
    with ExitStack() as held:
        taken = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in taken]


def _certificate(folder):
    cert, key = folder / "cert.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    command += " -subj /CN=relay -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [*command.split(), "-out", cert, "-keyout", key], check=True, capture_output=True
    )
    return cert, key


@contextmanager
def nats(folder, count=1):
    """One node, or a cluster. The files are run as shipped: only their variables are set."""
    cert, key = _certificate(folder)
    ports = _free_ports(2 * count)
    inner = [f"127.0.0.1:{port}" for port in ports[count:]]
    file = CONFIGURATION / ("one-node.conf" if count == 1 else "cluster.conf")
    with ExitStack() as running:
        nodes = []
        for n, port in enumerate(ports[:count]):
            variables = {
                "RELAY_ADDRESS": f"127.0.0.1:{port}",
                "RELAY_STORE": folder / f"store-{n}",
                "NODE_NAME": f"node-{n}",
                "NODE_ADDRESS": inner[n],
                "NODE_ROUTES": f"[{', '.join(f'nats://{each}' for each in inner)}]",
                **dict.fromkeys(["RELAY_CERT", "NODE_CERT", "NODE_CA"], cert),
                **dict.fromkeys(["RELAY_KEY", "NODE_KEY"], key),
            }
            record = running.enter_context((log := folder / f"{n}.log").open("w"))
            process = subprocess.Popen(
                [find_nats(), "-c", file], env=os.environ | variables, stderr=record
            )
            running.enter_context(process)
            running.callback(process.kill)
            nodes.append(Node(process, f"wss://127.0.0.1:{port}/mqtt", cert, log))
        for node in nodes:
            node.wait_until_ready()
        yield nodes
