"""The links to hand out, and where play is saved."""

from ....table.gm.overrides import override
from ..gate import Guest, Keys
from ..parts import Fields, Panel, field, form, tag
from ..session import Session


class Links:
    def __init__(self, session: Session, keys: Keys) -> None:
        self.session, self.keys = session, keys
        self.panel = Panel("div.stack")
        self.element = self.panel.element

    def show(self) -> None:
        session = self.session
        self.panel.show(self._draw, {name: name in session.connected for name in session.party})

    def _draw(self, party: dict[str, bool]) -> None:
        tag("h2", "Players")
        tag("p.aside", "A link shows all that its character knows. Give each to one player only.")
        if self.keys.address.startswith("http://127."):
            tag("p.aside", "These open only on this machine. For phones, serve with --host.")
        for name, is_here in party.items():
            self._draw_link(name, Guest("player", name), "connected" if is_here else "away")
        with tag("section.card"), form(self._hand_over, "row"):
            field("Give a character to a player", "name", placeholder="A name", required=True)
            tag("button", "Make a link")
        self._draw_link("Solo play", Guest("solo"), "yours: it opens your own saved games")
        tag("p.aside", f"Play is saved in {self.session.campaign.path}")

    def _draw_link(self, name: str, guest: Guest, state: str) -> None:
        with tag("section.card.link"):
            with tag("h3", name):
                tag("em.badge", state)
            link = self.keys.link(guest)
            tag("a", link, href=link, target="_blank", rel="noreferrer")

    def _hand_over(self, typed: Fields) -> None:
        name = self.session.world.find(typed["name"])
        with self.session.action(f"{name} goes to a player") as table:
            override(table, name, "pc", "true")
