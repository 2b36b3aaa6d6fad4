"""A character sheet in words."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.graph.states import Condition, Guise
from ...npcs.graph.ties import Bond, Duty, Knowable, Membership, Pile, Rapport, Secret, Standoff
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.character import Motivation, Paradigm
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.reaction import reputation
from ...rules.acts import VIRTUES
from ...rules.duel import CRUSHED_PENALTY
from ...rules.hesitation import pending
from ...rules.ratings import SOCIAL_ATTRIBUTES
from ...rules.words import counted
from .claims import beliefs

TAKEN = {"believed": "Believes", "doubted": "Doubts", "heard": "Was told"}


@frozen
class Card:
    """All that a sheet shows. Made from an outlook, it holds only what that character knows."""

    name: str
    concept: str
    rows: dict[str, str]


def show(cast: Cast, name: str) -> Card:
    """A character's sheet: whole, or of a `known_to` world, as some characters know it."""
    name = cast.find(name)
    return Card(name, cast.sheet(name).concept, sheet_rows(cast, name))


def sheet_rows(cast: Cast, name: str) -> dict[str, str]:
    """Each heading of a sheet that has anything under it. An outlook shows only what it knows."""
    sheet = cast.character(name)
    is_whole = not isinstance(cast, Outlook) or cast.viewer == name
    knows_will = is_whole or (isinstance(cast, Outlook) and cast.learned(name).willpower)
    attributes, virtues = dict(sheet.attributes), dict(sheet.virtues)
    if is_whole:
        attributes = {each: sheet.attribute(each) for each in SOCIAL_ATTRIBUTES} | attributes
        virtues = {virtue: sheet.rated_virtue(virtue) for virtue in VIRTUES}
    traits, duties = cast.traits(name), cast.out(Duty, name)
    swayed = [
        f"for now, swayed to {duty.deed}" for duty in duties if duty.deed.changes == "demeanor"
    ]

    def known(tie: Knowable, text: object) -> str:
        if isinstance(cast, Outlook) or not tie.known_by:
            return str(text)
        return f"{text} (known to {', '.join(tie.known_by)})"

    heard = beliefs(cast, name)
    rows = {
        "Look": sheet.look,
        "Now": _state(cast, name) if is_whole else "",
        "Willpower": str(sheet.willpower) if knows_will and not is_whole else "",
        "Attributes": _dots(attributes),
        "Mega": _dots(sheet.mega),
        "Abilities": _dots({key: n for key, n in sheet.abilities.items() if n or not is_whole}),
        "Favored": _listed(each.replace("_", " ").title() for each in sheet.favored),
        "Virtues": _dots(virtues),
        "Intimacies": _listed(known(t, t) for t in traits if t.kind == "intimacy"),
        "Failings": _listed(known(t, t) for t in traits if t.kind == "failing"),
        "Motivation": _listed(each for each in sheet.motivations if each != Motivation()),
        "Paradigm": _paradigm(sheet.paradigm),
        "Has lost": _listed(each.title() for each in sheet.lost),
        "Nature": sheet.nature,
        "Demeanor": _listed(filter(None, (sheet.demeanor, *swayed))),
        "Member of": _listed(
            tie.toward if EVERYONE in tie.known_by else known(tie, f"{tie.toward}, in secret")
            for tie in cast.out(Membership, name)
        ),
        "Bonds": _listed(
            tie if EVERYONE in tie.known_by else known(tie, f"{tie}, in secret")
            for tie in cast.out(Bond, name)
        ),
        "Influence": str(sheet.influence or ""),
        "Items": _listed(sheet.items),
        "Reputation": _reputation(cast, name) if is_whole else "",
        "Known for": _listed(repute.fame for repute in sheet.known_for),
        "Personas": _listed(persona.name for persona in sheet.personas),
        "Wearing": cast.of(Guise, name).persona,
        "Hidden": "until met" * sheet.hidden,
        "Secrets": _listed(
            known(secret, _secret(cast, secret)) for secret in cast.out(Secret, name)
        ),
        "Wants": _listed(f"{want.of or 'anyone'} to {want}" for want in sheet.wants),
        "Sway": _listed(
            f"over {tie.toward}: {tie.casual} Casual, {tie.intimate} Intimate"
            for tie in cast.out(Rapport, name)
            if tie.casual or tie.intimate
        ),
        "Owes": _listed(
            f"{counted(pile.obligations, 'Obligation')} to {pile.who}, to {pile.goal.words}"
            for pile in cast.into(Pile, name)
        ),
        "In a duel": _listed(
            f"to make {tie.toward} {tie.deed}, with {counted(tie.turns_left, 'turn')} to go"
            for tie in cast.out(Standoff, name)
        ),
        "Bound": _listed(map(_bound, duties)),
        **{
            heading: _listed(each for each in heard if each.taken == taken)
            for taken, heading in TAKEN.items()
        },
        "Personality": sheet.personality if is_whole and not sheet.pc else "",
        "Policy": sheet.policy if is_whole and not sheet.pc else "",
        "Notes": sheet.notes,
        "To review": _listed(sheet.review),
    }
    return {heading: text for heading, text in rows.items() if text}


def _secret(cast: Cast, secret: Secret) -> str:
    is_worded = secret.text or secret.deed or isinstance(cast, Outlook)
    return secret.words if is_worded else secret.name


def _state(cast: Cast, name: str) -> str:
    sheet, condition = cast.sheet(name), cast.of(Condition, name)
    dominance = f"Dominance {cast.dominance(name)}/{cast.max_dominance(name)}"
    if wounds := cast.wounds(name):
        dominance += f" ({'' if cast.dominance(name) else 'Defeated, '}-{wounds} social dice)"
    crushed = [f"crushed: -{CRUSHED_PENALTY} physical and mental dice"] * condition.crushed
    willpower = f"Willpower {cast.willpower(name)}/{sheet.willpower}"
    essence = f"Essence {sheet.essence}"
    return _listed([willpower, dominance, essence, *crushed, *pending(condition.hesitation)])


def _bound(duty: Duty) -> str:
    if duty.kind != "task":
        return f"to {duty.deed}, by a {duty.kind} to {duty.toward}, due on day {duty.due}"
    until = ", for good" if duty.lasts == "for good" else f", until the {duty.lasts} ends"
    return f"to {duty.deed}, for {duty.toward}{until if duty.lasts else ''}"


def _reputation(cast: Cast, name: str) -> str:
    sheet = cast.character(name)
    audiences = dict.fromkeys(["public", *sheet.reputation])
    sizes = ", ".join(f"{each} {reputation(cast, name, each)}" for each in audiences)
    return f"{sizes}; {sheet.side}, level {sheet.level}"


def _paradigm(paradigm: Paradigm) -> str:
    if paradigm == Paradigm():
        return ""
    forbids = [f"forbids {act}" for act in paradigm.forbids]
    return _listed([paradigm.name, *forbids, *(f"demands {act}" for act in paradigm.demands)])


def _dots(ratings: Mapping[Any, int]) -> str:
    return ", ".join(f"{name.replace('_', ' ').title()} {n}" for name, n in ratings.items())


def _listed(things: Iterable[object]) -> str:
    return "; ".join(map(str, things))
