"""The server: one page, which is the GM's, a player's or a solo game by the token that asks."""

import socket
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from nicegui import Client, app, ui

from ...rules.errors import SuasionError
from ...table.engine.policies import Policies, PolicyWanted
from ...table.operations import Campaign
from ..output import say
from .gate import LARGEST_MESSAGE, REFUSED, Gate, Guest, Keys
from .gm.screen import GMPage
from .parts import tag
from .player import PlayerPage
from .session import SharedSession
from .solo import Solo, SoloPage

HERE = Path(__file__).parent
POLLING = 0.25
"""Seconds between looks for what a terminal has changed."""
RECONNECTING = 10
"""Seconds that a page outlives its socket. After that the browser loads it afresh."""


def serve(
    campaign: Campaign,
    listener: socket.socket,
    keys: Keys,
    hosts: Sequence[str],
    policies: Policies,
) -> None:
    """Until interrupted."""
    session, solo = SharedSession(campaign, policies), Solo(campaign.world, policies)
    keys.show_out = _show_out
    try:
        session.take_up()
    except PolicyWanted:
        raise
    except SuasionError as error:
        say(str(error), err=True)

    @ui.page("/")
    def page(request: Request, client: Client) -> None:
        guest: Guest = request.scope["guest"]
        client.storage["guest"] = guest
        if guest.role == "gm":
            screen = GMPage(session, keys)
            _open(client, screen.draw)
            _watch(session, client, screen.catch_up)
        elif guest.role == "solo":
            _open(client, SoloPage(solo).draw)
        else:
            view = PlayerPage(session, guest.character)
            _open(client, view.draw)
            _watch(session, client, view.draw, guest.character)

    ui.add_css(HERE / "style.css", shared=True)
    for name in ("taps.js", "typed.js", "page.js"):
        script = (HERE / name).read_text("utf-8")
        ui.add_head_html(f"<script type=module>{script}</script>", shared=True)
    # NiceGUI's own page would show the error's words, and those may hold a secret.
    app.on_page_exception(lambda: tag("p.stack", "This page failed. The GM's terminal says why."))
    app.on_shutdown(lambda: solo.take_up(None))
    app.timer(POLLING, session.poll)
    site = FastAPI(openapi_url=None)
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
        Gate(site, keys, hosts),
        log_level="error",
        proxy_headers=False,
        ws_max_size=LARGEST_MESSAGE,
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run([listener])


def _open(client: Client, draw: Callable[[], None]) -> None:
    client.storage["draw"] = draw
    draw()


def _show_out(guest: Guest) -> None:
    """An open socket is past the gate, so its page is emptied, and then hears nothing more."""
    for client in list(Client.instances.values()):
        if client.storage.get("guest") == guest:
            del client.storage["guest"]
            client.storage.get("leave", lambda: None)()
            with client.content.clear():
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
