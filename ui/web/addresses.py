"""Where the server listens, and the names that it answers to."""

import ipaddress
import os
import socket

import ifaddr

from ...rules.errors import SuasionError

LOOPBACK, ANYWHERE = "127.0.0.1", "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        code = error.errno or 0
        reason = os.strerror(code) if code > 0 else "there is no such address"
        raise SuasionError(
            f"cannot listen on {host}:{port}: {reason}. Choose another --port or --host."
        ) from None
    # Without this, a small answer can wait 40 ms for the last one to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_names(host: str, port: int) -> list[str]:
    """Each as a Host header has it. The first is the one to put in links."""
    names = [host.casefold()]
    if host == ANYWHERE:
        found = (str(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4)
        machine = socket.gethostname().casefold()
        names = [*sorted(found, key=_unlikely), machine, f"{machine}.local"]
    if LOOPBACK in names:
        names.append("localhost")
    return [name if port == 80 else f"{name}:{port}" for name in names]


def _unlikely(address: str) -> tuple[bool, ...]:
    """A table's network is most often a home router's."""
    ip = ipaddress.ip_address(address)
    return ip.is_loopback, ip.is_link_local, not address.startswith("192.168."), not ip.is_private
