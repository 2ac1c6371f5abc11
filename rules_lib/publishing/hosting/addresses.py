"""Which of this machine's addresses a phone could reach. Nothing is sent to find out."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import psutil

# Not `is_private`, which also takes in ranges that are no local network.
_LOCAL = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Interfaces as Linux, macOS and Windows name them. A Mac's own hotspot is "bridge100".
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|incus|podman|cni|flannel|vmnet|vbox|vnic"
    r"|u?tun|tap|wg|ppp|ipsec|zt|feth|cscotun|gpd)"
    r"|vpn|virtual|vmware|wireguard|tailscale|zerotier|nordlynx|warp|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"wl|wi-?fi|wireless", re.IGNORECASE)
_CABLE = re.compile(r"en|eth", re.IGNORECASE)  # a Mac's wifi too


class Interface(NamedTuple):
    name: str
    address: IPv4Address

    @property
    def is_local(self) -> bool:
        return self.address.is_link_local or any(self.address in each for each in _LOCAL)

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.name))

    @property
    def is_likely(self) -> bool:
        """An interface gives itself a link-local address when it finds no router."""
        return self.is_local and not self.is_virtual and not self.address.is_link_local


def interfaces() -> list[Interface]:
    """Those that are up, but for loopback."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = (
        Interface(name, IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    )
    return [each for each in found if not each.address.is_loopback]


def local(found: Iterable[Interface]) -> list[Interface]:
    """Those on a local network, likeliest first."""
    return sorted(
        (each for each in found if each.is_local),
        key=lambda each: (
            not each.is_likely,
            each.is_virtual,
            not _WIFI.match(each.name),
            not _CABLE.match(each.name),
        ),
    )


def advice(found: Iterable[Interface]) -> str:
    """What to do if no phone is likely to reach this machine, or else nothing."""
    real = [each for each in found if not each.is_virtual]
    if any(each.is_likely for each in real):
        return ""
    words = (
        "This computer is on no local network that phones are likely to reach.\n"
        "Join a wifi, or a phone's hotspot: it needs no internet. The address will then show here."
    )
    if public := next((each for each in real if not each.is_local), None):
        words += (
            f"\n{public.address} ({public.name}) stays closed, since strangers may reach it."
            f" If you trust that network, add --bind {public.address}"
        )
    return words
