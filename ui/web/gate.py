"""Who may come in. Every request, the socket's included, has a token as the start of its path."""

import secrets
from collections.abc import Callable, Collection
from typing import Literal

from attrs import frozen
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_UPLOAD = 8 * 2**20
LARGEST_MESSAGE = 2**20
REFUSED = "This link does not open anything. Ask the GM for a new one."
HEADERS = {
    # Vue compiles its templates in the page, which takes the two unsafe keywords.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@frozen
class Guest:
    role: Literal["gm", "player", "solo"]
    character: str = ""


class Keys:
    """A token for each guest, good until it is revoked or the server stops."""

    def __init__(self, address: str) -> None:
        self.address = address
        self._tokens: dict[Guest, str] = {}
        self.show_out: Callable[[Guest], object] = lambda _: None
        """Shuts the pages that a guest already has open."""

    def link(self, guest: Guest) -> str:
        return f"{self.address}/{self._tokens.setdefault(guest, secrets.token_urlsafe(16))}/"

    def revoke(self, guest: Guest) -> None:
        """The next link for this guest is a new one."""
        self._tokens.pop(guest, None)
        self.show_out(guest)

    def holder(self, token: str) -> Guest | None:
        for guest, true in self._tokens.items():
            if secrets.compare_digest(token.encode(errors="replace"), true.encode()):
                return guest
        return None


@frozen
class Gate:
    """Stands before the whole app, and tells it the `guest` in each request's scope."""

    app: ASGIApp
    keys: Keys
    hosts: Collection[str]
    """This machine's own names, with the port. Any other may be DNS rebinding."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        token = scope["path"].removeprefix("/").partition("/")[0]
        guest = self.keys.holder(token) if self._is_our_own(headers) else None
        if not guest and scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        if not guest:
            return await PlainTextResponse(REFUSED, 403)(scope, receive, send)
        most = LARGEST_UPLOAD if guest.role == "gm" else LARGEST_MESSAGE
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most:
            refusal = PlainTextResponse(f"Send at most {most:,} bytes, with their length.", 413)
            return await refusal(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        # NiceGUI puts the root path before every address that it writes, so they all carry it.
        direct = [each for each in scope["headers"] if not each[0].startswith(b"x-forwarded-")]
        admitted = {**scope, "root_path": f"/{token}", "headers": direct, "guest": guest}
        return await self.app(admitted, receive, send_guarded)

    def _is_our_own(self, headers: Headers) -> bool:
        host = headers.get("host", "").casefold()
        return host in self.hosts and headers.get("origin") in (None, f"http://{host}")
