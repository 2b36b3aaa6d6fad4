"""Who may come in. Every request, the socket's included, has a token as the start of its path."""

from collections.abc import Collection

from attrs import frozen
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...rules.errors import SuasionError
from .addresses import Public
from .served import Served

FORWARDED = (b"x-forwarded-", b"forwarded")
LARGEST_CAMPAIGN = 64 * 2**20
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
class Gate:
    """Stands before the whole app.

    It puts the `guest`, its `token`, its campaign's `session` and, for the solo link, `solo` in
    each request's scope.
    """

    app: ASGIApp
    served: Served
    hosts: Collection[str]
    """This machine's own names, with the port. Any other may be DNS rebinding."""
    public: Public | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        admitted = self._admit(scope)
        if not isinstance(admitted, Response):
            return await self.app(admitted, receive, send_guarded)
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await admitted(scope, receive, send_guarded)

    def _admit(self, scope: Scope) -> Scope | Response:
        headers, prefix = Headers(scope=scope), self.public.prefix if self.public else ""
        # A proxy may pass the prefix on or strip it.
        path = scope["path"]
        path = path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path
        token, slash, _ = path.removeprefix("/").partition("/")
        try:
            guest = self.served.holder(token) if self._is_our_own(headers) else None
        except SuasionError as error:
            return PlainTextResponse(str(error), 503)
        if not guest:
            return PlainTextResponse(REFUSED, 403)
        if not slash:
            return RedirectResponse(f"{prefix}/{token}/")
        most = LARGEST_MESSAGE if guest.role == "player" else LARGEST_UPLOAD
        most = LARGEST_CAMPAIGN if guest.role == "owner" else most
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most:
            return PlainTextResponse(f"Send at most {most:,} bytes, with their length.", 413)
        return {
            **scope,
            # NiceGUI puts the root path before every address that it writes, so they all carry it.
            "root_path": f"{prefix}/{token}",
            "path": prefix + path,
            "headers": [each for each in scope["headers"] if not each[0].startswith(FORWARDED)],
            "guest": guest,
            "token": token,
            "session": guest.session,
            "solo": self.served.solo if guest.role == "solo" else None,
        }

    def _is_our_own(self, headers: Headers) -> bool:
        """What a proxy says that it forwards is never asked: anyone could say so."""
        host, origin = headers.get("host", "").casefold(), headers.get("origin")
        if (public := self.public) and origin in (None, public.origin):
            return host in self.hosts or host in public.hosts
        return host in self.hosts and origin in (None, f"http://{host}")
