"""Where the site listens, and the names by which a browser can reach it there."""

import errno
import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil
from django.core.management import CommandError


@dataclass(frozen=True)
class Listener:
    host: str
    address: IPv4Address | IPv6Address
    port: int

    @property
    def local_url(self) -> str:
        """The site as this computer reaches it."""
        loopback = "127.0.0.1" if self.address.version == 4 else "::1"
        return self._url(loopback if self.address.is_unspecified else str(self.address))

    def network_urls(self) -> list[str]:
        """The site as other devices reach it."""
        if self.address.is_unspecified:
            return [self._url(str(address)) for address in self._interfaces()]
        return [] if self.address.is_loopback else [self.local_url]

    def host_names(self) -> list[str]:
        """What a browser may send as the Host header, besides localhost."""
        names = [self.host, str(self.address)]
        if self.address.is_unspecified:
            names += map(str, self._interfaces())
        if not self.address.is_loopback:
            computer = socket.gethostname()
            names += [computer, f"{computer.partition('.')[0]}.local"]
        return [_bracketed(name) for name in names]

    def _interfaces(self) -> list[IPv4Address | IPv6Address]:
        up = {name for name, state in psutil.net_if_stats().items() if state.isup}
        found = [
            ip_address(entry.address)
            for name, entries in psutil.net_if_addrs().items()
            for entry in entries
            if name in up and entry.family == _family(self.address)
        ]
        usable = [address for address in found if not address.is_loopback and not address.is_link_local]
        # A venue's router most often hands out 192.168.x.x; bridges for containers and VPNs use other ranges.
        return sorted(usable, key=lambda address: not str(address).startswith("192.168."))

    def _url(self, host: str) -> str:
        return f"http://{_bracketed(host)}:{self.port}"


def find_listener(host: str, port: int) -> Listener:
    """Check that the port is free, since granian would share it with another granian. Port 0 finds a free one."""
    if not 0 <= port <= 65535:
        raise CommandError(f"There is no port {port}: ports run up to 65535.", returncode=2)
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        message = f"'{host}' is not an address. Use 127.0.0.1, or 0.0.0.0 to let others in."
        raise CommandError(message, returncode=2) from None
    address = min((ip_address(entry[4][0]) for entry in found), key=lambda address: address.version)
    try:
        with socket.socket(_family(address)) as probe:
            if os.name == "posix":
                # The last run's closing connections do not count as use.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((str(address), port))
            return Listener(host.strip("[]"), address, probe.getsockname()[1])
    except OSError as fault:
        reasons: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is in use. Stop the program that has it, or choose another with --port.",
            errno.EACCES: f"This user may not open port {port}. Choose one above 1023 with --port.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this computer. Use --host 0.0.0.0 for all of them.",
        }
        raise CommandError(reasons.get(fault.errno, f"Cannot listen on {host}: {fault.strerror}.")) from None


def _family(address: IPv4Address | IPv6Address) -> socket.AddressFamily:
    return socket.AF_INET if address.version == 4 else socket.AF_INET6


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
