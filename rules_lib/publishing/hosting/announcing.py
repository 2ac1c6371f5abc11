"""Keeps a host on the machine's networks as they come and go, and says where it is."""

from collections.abc import Sequence
from ipaddress import IPv4Address

from .addresses import Interface, advice, local
from .host import EVERY_ADDRESS, Host

_NEXT = (
    "Open your table and press Invite players, to show a code that phones can scan.\n"
    "If a firewall asks, let Python take connections on private networks."
)


def follow_networks(host: Host, bind: str | None, found: Sequence[Interface]) -> str:
    """Listen where `bind` says, or else on the local ones of `found`. Returns what to print."""
    if bind and bind != EVERY_ADDRESS:
        host.books = [f"http://{bind}:{host.port}/"]
        if IPv4Address(bind).is_loopback:
            return f"Only this computer can join, since {bind} is on no network."
        return f"Phones find it at {host.books[0]}\n{_NEXT}"
    wanted = local(found)
    if bind:
        wanted += [each for each in found if not each.is_local]
    failed = {} if bind else host.listen_at([str(each.address) for each in wanted])
    opened = {
        f"http://{each.address}:{host.port}/": each.name
        for each in wanted
        if str(each.address) not in failed
    }
    host.books = list(opened)
    lines = [
        f"{'               or' if place else 'Phones find it at'} {book} ({name})"
        for place, (book, name) in enumerate(opened.items())
    ]
    lines += map(str, failed.values())
    lines.append(("" if bind and opened else advice(found)) or _NEXT)
    return "\n".join(lines)
