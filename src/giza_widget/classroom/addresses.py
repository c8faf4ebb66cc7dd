"""This computer's network addresses. No other computer is asked."""

import re
import socket
from ipaddress import ip_address

from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import listed, quoted

THIS_COMPUTER = "127.0.0.1"

_VIRTUAL = re.compile(
    r"^(?:docker|br-|veth(?!ernet)|virbr|vmnet|vboxnet|lx[cd]br|u?tun|tap|wg|ppp|ipsec|zt)"
    r"|wsl|default switch|vmware|virtualbox|vpn|wireguard|wintun|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)
"""The usual names of adapters that lead to a VPN or a virtual machine, where no tablet is."""


def _adapters() -> list[tuple[str, str, bool]]:
    """List each address in use, with its adapter's name and whether a tablet might reach it."""
    import psutil

    found, states = [], psutil.net_if_stats()
    for name, addresses in psutil.net_if_addrs().items():
        for each in addresses if name in states and states[name].isup else ():
            # A VPN may be called "Ethernet 2", but then it has a network of one address.
            is_virtual = _VIRTUAL.search(name) or each.ptp or each.netmask == "255.255.255.255"
            found.append((each.address, name, each.family == socket.AF_INET and not is_virtual))
    return found


def own_addresses() -> dict[str, str]:
    """Return the addresses that tablets might reach, each with its adapter's name."""
    return {
        address: name
        for address, name, is_reachable in _adapters()
        if is_reachable
        and not (ip_address(address).is_loopback or ip_address(address).is_link_local)
    }


def is_still_ours(address: str) -> bool:
    """A laptop loses its address when it leaves the Wi-Fi, and may wake from sleep with another."""
    is_fixed = ip_address(address).is_loopback or ip_address(address).is_unspecified
    return is_fixed or any(address == it for it, _, _ in _adapters())


def read_address(typed: str) -> str:
    """Only numbers are taken, since looking up a name would ask another computer."""
    try:
        address = ip_address(THIS_COMPUTER if typed == "localhost" else typed)
        with socket.socket(socket.AF_INET6 if address.version == 6 else socket.AF_INET) as probe:
            probe.bind((str(address), 0))
    except (ValueError, OSError):
        own = listed([*own_addresses(), THIS_COMPUTER], "or")
        raise InvalidSetting(f"This computer's address is {own}, not {quoted(typed)}.") from None
    return str(address)
