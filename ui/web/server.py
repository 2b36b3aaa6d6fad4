"""The server: one page, which the token makes the lobby, the GM's, a player's or a solo game."""

import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from nicegui import Client, app, ui

from ...rules.errors import SuasionError
from .addresses import Public
from .gate import LARGEST_MESSAGE, REFUSED, Gate
from .gm.screen import GMPage
from .lobby import Lobby
from .parts import tag
from .player import PlayerPage
from .served import Guest, Served
from .session import SharedSession
from .solo.page import SoloPage

HERE = Path(__file__).parent
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
"""A wrong one is told which is right."""
KEEPING_ALIVE = 120
"""Seconds that a program's connection waits while its player thinks."""
POLLING = 0.25
"""Seconds between looks for what a terminal has changed."""
RECONNECTING = 10
"""Seconds that a page outlives its socket. After that the browser loads it afresh."""


def serve(
    served: Served, listener: socket.socket, hosts: Sequence[str], public: Public | None
) -> None:
    """Until interrupted."""
    served.check_pages = partial(_check_pages, served)

    @ui.page("/")
    def page(request: Request, client: Client) -> None:
        guest: Guest = request.scope["guest"]
        client.storage.update(guest=guest, token=request.scope["token"])
        if guest.role == "solo":
            _open(client, SoloPage(served.solo).draw)
        elif not (session := guest.session):
            _open(client, Lobby(served).draw)
        elif guest.role == "gm":
            screen = GMPage(session, served)
            _open(client, screen.draw)
            _watch(session, client, screen.catch_up)
        else:
            view = PlayerPage(session, guest.character)
            _open(client, view.draw)
            _watch(session, client, view.draw, guest.character)

    for name in ("style.css", "gm/forms/forms.css"):
        ui.add_css(HERE / name, shared=True)
    for name in ("taps.js", "typed.js", "page.js"):
        script = (HERE / name).read_text("utf-8")
        ui.add_head_html(f"<script type=module>{script}</script>", shared=True)
    # NiceGUI's own page would show the error's words, and those may hold a secret.
    app.on_page_exception(lambda: tag("p.stack", "This page failed. The GM's terminal says why."))
    app.on_shutdown(lambda: served.solo.take_up(None))
    app.timer(POLLING, served.poll)
    site = FastAPI(openapi_url=None)
    site.add_route("/api/{name}", partial(_for_programs, served), METHODS)
    ui.run_with(
        site,
        title="Suasion",
        favicon=(HERE / "icon.svg").read_text("utf-8"),
        language="en-US",
        dark=None,
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=RECONNECTING,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Gate(site, served, hosts, public),
        log_level="error",
        proxy_headers=False,
        ws_max_size=LARGEST_MESSAGE,
        timeout_keep_alive=KEEPING_ALIVE,
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run([listener])


async def _for_programs(served: Served, request: Request) -> Response:
    from .programs import respond  # It loads every operation, which a page does not need.

    return await respond(served, request)


def _open(client: Client, draw: Callable[[], None]) -> None:
    client.storage["draw"] = draw
    draw()


def _check_pages(served: Served) -> None:
    """An open socket is past the gate, so its page is emptied, and then hears nothing more."""
    holder = cache(served.holder)
    for client in list(Client.instances.values()):
        with suppress(SuasionError):
            was = client.storage.get("guest")
            if was and (guest := holder(client.storage["token"])) != was:
                del client.storage["guest"]
                client.storage.get("leave", lambda: None)()
                with client.content.clear():
                    if guest:  # Only the character's name has changed.
                        ui.navigate.reload()
                    else:
                        tag("p.stack", REFUSED)


def _watch(
    session: SharedSession, client: Client, catch_up: Callable[[], None], player: str | None = None
) -> None:
    """Keep a page up to date for as long as it is connected."""

    def watcher() -> None:
        if not client.is_deleted and "guest" in client.storage:
            with client:
                catch_up()

    def arrive() -> None:
        session.watchers.append(watcher)
        session.connected.append(player)
        watcher()
        session.changed()

    def leave() -> None:
        if watcher in session.watchers:
            session.watchers.remove(watcher)
            session.connected.remove(player)
            session.changed()

    client.storage["leave"] = leave
    client.on_connect(arrive)
    client.on_disconnect(leave)
