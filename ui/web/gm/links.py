"""The links to hand out, and where play is saved."""

from functools import partial

import segno
from nicegui import ui

from ....table.operations import set_trait
from ..parts import Fields, Panel, button, field, form, say, tag
from ..served import Guest, Served
from ..session import SharedSession


class Links:
    def __init__(self, session: SharedSession, served: Served) -> None:
        self.session, self.served = session, served
        self.gm = Guest("gm", session=session)
        self.scanning: Guest | None = None
        """Whose QR code is up. One at a time, so that a phone cannot catch another's."""
        self.panel = Panel("div.stack")
        self.element = self.panel.element

    def show(self) -> None:
        session = self.session
        party = {name: name in session.connected for name in session.party}
        guests = [self.gm, Guest("solo"), *(Guest("player", name, session) for name in party)]
        links = list(map(self.served.link, guests))
        self.panel.show(self._draw, party, self.scanning, as_of=links)

    def _draw(self, party: dict[str, bool], scanning: Guest | None) -> None:
        tag("h2", "Players")
        tag("p.aside", "A link shows all that its character knows. Give each to one player only.")
        if self.served.address.startswith("http://127."):
            tag(
                "p.aside",
                "These open only here. For other devices, serve with --host or --url.",
            )
        for name, is_here in party.items():
            guest = Guest("player", name, self.session)
            self._draw_link(name, guest, "connected" if is_here else "away", guest == scanning)
        with tag("section.card"), form(self._hand_over, "row", keep="link"):
            field("Give a character to a player", "name", placeholder="A name", required=True)
            tag("button", "Make a link")
        self._draw_link("GM", self.gm, "yours, and your programs'", self.gm == scanning)
        solo = Guest("solo")
        self._draw_link("Solo play", solo, "yours: it opens your own saved games", solo == scanning)
        tag("p.aside", f"Play is saved in {self.session.campaign.path}")

    def _draw_link(self, name: str, guest: Guest, state: str, is_scanning: bool) -> None:
        with tag("section.card.link", aria_label=name):
            with tag("h3", name):
                tag("em.badge", state)
            link = self.served.link(guest)
            tag("a", link, href=link, target="_blank", rel="noreferrer")
            with tag("div.row"):
                tag("button", "Copy", type="button", data_copies="")
                toggle = partial(setattr, self, "scanning", None if is_scanning else guest)
                button("QR code", toggle, aria_expanded=is_scanning)
                revoke = partial(self._revoke, name, guest)
                button("Revoke", revoke, "quiet", title="Shut this link, and make a new one")
            if is_scanning:
                _draw_code(link)

    def _revoke(self, name: str, guest: Guest) -> None:
        if guest == self.gm:
            return revoke_own(self.served, guest)
        self.served.revoke(guest)
        self.session.changed()
        say(f"The old link for {name} is shut. This one is new.")
        return None

    def _hand_over(self, typed: Fields) -> None:
        name = self.session.world.find(typed["name"])
        with self.session.action(f"{name} goes to a player") as table:
            set_trait(table, name, "pc", "true")


def revoke_own(served: Served, guest: Guest) -> None:
    """The page that asks moves to the new link. Any other on the old one is shut."""
    ui.context.client.storage.pop("guest", None)
    served.revoke(guest)
    ui.navigate.to(served.nearby(guest))


def _draw_code(link: str) -> None:
    rows = list(segno.make_qr(link).matrix_iter())
    dark = (f"M{x},{y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    with tag("svg.code", viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label="QR code"):
        tag("path", d="".join(dark))
