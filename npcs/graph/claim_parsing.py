"""Claims as they are typed at the table."""

import re
from contextlib import suppress

from attrs import frozen

from ...rules.errors import SuasionError
from ...rules.words import folded
from ..sheets.claim import Claim
from ..sheets.claim_grammar import read_claim
from ..sheets.deed import Deed
from .cast import Cast, find_name
from .goal_parsing import parse_node
from .states import FactionSheet
from .ties import Secret


def parse_claim(
    cast: Cast, typed: str, speaker: str = "", hearer: str = "", asked: Deed | None = None
) -> Claim:
    """The speaker is "I", the hearer "you", and what is being asked "it"."""
    return read_claim(_Names(cast, speaker and cast.face_of(speaker), hearer), typed, asked)


def claim_of(secret: Secret) -> Claim:
    if deed := secret.deed:
        return Claim("deed", secret.who, deed.act.node, deed.act.verb)
    return Claim("secret", secret.who, words=secret.text)


@frozen
class _Names:
    cast: Cast
    speaker: str
    hearer: str

    def person(self, typed: str) -> str:
        return self._pronoun(typed) or self.cast.find(typed, personas=True)

    def node(self, typed: str) -> str:
        name, bare = self._pronoun(typed) or self.cast.node(typed), _bare(typed)
        if name in (nodes := self.cast.nodes()):
            return name
        found = self.faction(typed) or parse_node(self.cast, bare)
        return found if found in nodes else name

    def faction(self, typed: str) -> str | None:
        return _among(typed, [sheet.who for sheet in self.cast.every(FactionSheet)])

    def place(self, typed: str) -> str | None:
        places = {*self.cast.setting.places, *(self.cast.sheet(n).at for n in self.cast.names())}
        return _among(typed, sorted(places - {""}))

    def item(self, typed: str) -> str | None:
        return _among(typed, [*self.cast.setting.items])

    def secret(self, typed: str) -> Claim | None:
        for secret in self.cast.every(Secret):
            if folded(typed) in (folded(secret.name), folded(secret.text.rstrip("."))):
                return claim_of(secret)
        return None

    def _pronoun(self, typed: str) -> str:
        return {"i": self.speaker, "me": self.speaker, "you": self.hearer}.get(folded(typed), "")


def _bare(typed: str) -> str:
    return re.sub("(?i)^(the|an?) ", "", typed)


def _among(typed: str, names: list[str]) -> str | None:
    for each in (typed, _bare(typed)):
        with suppress(SuasionError):
            return find_name("name", each, names)
    return None
