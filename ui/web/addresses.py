"""Where the server listens, and the names that it answers to."""

import ipaddress
import os
import re
import socket
from typing import Self
from urllib.parse import urlsplit

import ifaddr
from attrs import frozen

from ...rules.errors import SuasionError, quoted

LOOPBACK, ANYWHERE = "127.0.0.1", "0.0.0.0"
PLAIN_PATH = r"(/[\w~-][\w.~-]*)*"


@frozen
class Public:
    """Where a reverse proxy shows the server to the world."""

    origin: str
    """As a browser sends it: in lower case, and without the scheme's usual port."""
    prefix: str
    hosts: tuple[str, ...]
    """What a proxy may pass on as the Host: the name, with or without its port."""

    @classmethod
    def at(cls, url: str) -> Self:
        refusal = SuasionError(
            f"--url is {quoted(url)}. Give the address that players will open, with at most a "
            "plain path after it, such as https://example.org/table."
        )
        try:
            parts = urlsplit(url.strip())
            usual = {"http": 80, "https": 443}[parts.scheme]
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port or usual
        except (KeyError, ValueError):
            raise refusal from None
        prefix = parts.path.rstrip("/")
        is_plain = re.fullmatch(r"[\w.:-]+", name) and re.fullmatch(PLAIN_PATH, prefix, re.ASCII)
        if not is_plain or parts.query or parts.fragment or "@" in parts.netloc:
            raise refusal
        name = f"[{name}]" if ":" in name else name
        host = name if port == usual else f"{name}:{port}"
        return cls(f"{parts.scheme}://{host}", prefix, (name, f"{name}:{port}"))

    def __str__(self) -> str:
        return self.origin + self.prefix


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
