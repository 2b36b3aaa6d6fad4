"""A character sheet in words."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...npcs.graph.aims import WRITTEN, Aim, aims_of
from ...npcs.graph.cast import Cast
from ...npcs.graph.states import Absence, Condition, FactionSheet, Guise, Sheet
from ...npcs.graph.ties import (
    Bond,
    Custody,
    Debt,
    Duty,
    Knowable,
    Membership,
    Pile,
    Rapport,
    Secret,
    Standoff,
)
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.character import KNOWS, Character, Motivation, Paradigm
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import related
from ...npcs.terms.reaction import reputation
from ...npcs.world import World
from ...rules.acts import VIRTUES
from ...rules.duel import CRUSHED_PENALTY
from ...rules.hesitation import pending
from ...rules.ratings import SOCIAL_ATTRIBUTES
from ...rules.words import counted
from ..narration.narrator import say
from .beliefs_held import beliefs

ORDINARY = Character("").resources
TAKEN = {"believed": "Believes", "doubted": "Doubts", "heard": "Was told"}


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
    aims, bonds = known_aims(cast, name), [(tie, str(tie)) for tie in cast.out(Bond, name)]
    # A bond that only the other's sheet has is still this one's kin.
    kin = {tie.toward for tie, _ in bonds}
    bonds += [
        (t, say(t.phrase)) for t in cast.into(Bond, name) if t.who not in kin and t.kind != KNOWS
    ]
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
        "Status": status_in_words(cast, name),
        "At": sheet.at,
        "Now": _state(cast, name) if is_whole else "",
        "Willpower": str(sheet.willpower) if knows_will and not is_whole else "",
        "Attributes": _dots(attributes),
        "Mega": _dots(sheet.mega),
        "Abilities": _dots({key: n for key, n in sheet.abilities.items() if n or not is_whole}),
        "Favored": in_a_row(each.replace("_", " ").title() for each in sheet.favored),
        "Virtues": _dots(virtues),
        "Intimacies": in_a_row(known(t, t) for t in traits if t.kind == "intimacy"),
        "Failings": in_a_row(known(t, t) for t in traits if t.kind == "failing"),
        "Motivation": in_a_row(each for each in sheet.motivations if each != Motivation()),
        "Paradigm": paradigm_in_words(sheet.paradigm),
        "Has lost": in_a_row(each.title() for each in sheet.lost),
        "Nature": sheet.nature,
        "Demeanor": in_a_row(filter(None, (sheet.demeanor, *swayed))),
        "Member of": in_a_row(
            tie.toward if EVERYONE in tie.known_by else known(tie, f"{tie.toward}, in secret")
            for tie in cast.out(Membership, name)
        ),
        "Bonds": in_a_row(
            text if EVERYONE in tie.known_by else known(tie, f"{text}, in secret")
            for tie, text in bonds
        ),
        "Leads": in_a_row(related(cast, name, "leads")),
        "Offices": in_a_row(cast.offices(name)),
        "Tags": in_a_row(sheet.tags),
        "Influence": str(cast.influence(name) or ""),
        "Wealth": str(sheet.resources) if is_whole or sheet.resources != ORDINARY else "",
        "Debts": in_a_row(
            [f"owes {tie.toward} {tie.dots}" for tie in cast.out(Debt, name)]
            + [f"is owed {tie.dots} by {tie.who}" for tie in cast.into(Debt, name)]
        ),
        "Captives": in_a_row(related(cast, name, "keeps")),
        "Items": in_a_row(related(cast, name, "has")),
        "Reputation": _reputation(cast, name) if is_whole else "",
        "Known for": in_a_row(repute.fame for repute in sheet.known_for),
        "Personas": in_a_row(persona.name for persona in sheet.personas),
        "Wearing": cast.of(Guise, name).persona,
        "Hidden": "until met" * sheet.hidden,
        "Reserved": "any change of status waits for you" * sheet.reserved,
        "Secrets": in_a_row(
            known(secret, _secret(cast, secret)) for secret in cast.out(Secret, name)
        ),
        "Wants": in_a_row(aim_in_words(cast, aim) for aim in aims if aim.kind == "want"),
        "Aims": in_a_row(aim_in_words(cast, a) for a in aims if a.kind != "want" and not a.ending),
        "Sway": in_a_row(
            f"over {tie.toward}: {tie.casual} Casual, {tie.intimate} Intimate"
            for tie in cast.out(Rapport, name)
            if tie.casual or tie.intimate
        ),
        "Owes": in_a_row(
            f"{counted(pile.obligations, 'Obligation')} to {pile.who}, to {pile.goal.words}"
            for pile in cast.into(Pile, name)
        ),
        "In a duel": in_a_row(
            f"to make {tie.toward} {tie.deed}, with {counted(tie.turns_left, 'turn')} to go"
            for tie in cast.out(Standoff, name)
        ),
        "Bound": in_a_row(duty_in_words(cast, duty) for duty in duties),
        **{
            heading: in_a_row(each for each in heard if each.taken == taken)
            for taken, heading in TAKEN.items()
        },
        "Personality": sheet.personality if is_whole and not sheet.pc else "",
        "Policy": sheet.policy if is_whole and not sheet.pc else "",
        "Notes": sheet.notes,
        "To review": in_a_row(sheet.review),
    }
    return {heading: text for heading, text in rows.items() if text}


def status_in_words(cast: Cast, name: str) -> str:
    """Nothing, for one who is free."""
    if cast.is_free(name):
        return ""
    keepers = [f"held by {tie.toward}" for tie in cast.out(Custody, name)]
    since = [f"since day {gone.since}" for gone in [cast.get(Absence, name)] if gone]
    return ", ".join([cast.sheet(name).status, *keepers, *since])


def known_aims(cast: Cast, name: str) -> list[Aim]:
    """A character's or faction's, open or ended. An outlook has only its viewer's own."""
    if not isinstance(cast, World):
        sheets = filter(None, (cast.get(Sheet, name), cast.get(FactionSheet, name)))
        cast = World([*sheets, *cast.out(Aim, name)])
    return aims_of(cast, name, ended_too=True)


def aim_in_words(cast: Cast, aim: Aim) -> str:
    until = tuple(each.phrase() for each in aim.until)
    anyone = Phrase("someone") if aim.is_for_anyone else None
    sought = Phrase("sheet.sought", of=aim.of, goal=aim.goal, until=until, anyone=anyone)
    if aim.ending:
        return say(Phrase(f"sheet.{aim.ending}", sought=sought, day=aim.ended))
    cause = None if aim.kind in WRITTEN else Quote(aim.kind)
    due = Quote(cast.setting.calendar.day(aim.deadline)) if aim.deadline else None
    return say(Phrase("sheet.open", sought=sought, cause=cause, deadline=due))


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
    return in_a_row([willpower, dominance, essence, *crushed, *pending(condition.hesitation)])


def duty_in_words(cast: Cast, duty: Duty) -> str:
    if duty.kind != "task":
        due = cast.setting.calendar.day(duty.due)
        return f"to {duty.deed}, by a {duty.kind} to {duty.toward}, due on {due}"
    until = ", for good" if duty.lasts == "for good" else f", until the {duty.lasts} ends"
    return f"to {duty.deed}, for {duty.toward}{until if duty.lasts else ''}"


def _reputation(cast: Cast, name: str) -> str:
    sheet = cast.character(name)
    audiences = dict.fromkeys(["public", *sheet.reputation])
    sizes = ", ".join(f"{each} {reputation(cast, name, each)}" for each in audiences)
    return f"{sizes}; {sheet.side}, level {sheet.level}"


def paradigm_in_words(paradigm: Paradigm) -> str:
    if paradigm == Paradigm():
        return ""
    forbids = [f"forbids {act}" for act in paradigm.forbids]
    return in_a_row([paradigm.name, *forbids, *(f"demands {act}" for act in paradigm.demands)])


def _dots(ratings: Mapping[Any, int]) -> str:
    return ", ".join(f"{name.replace('_', ' ').title()} {n}" for name, n in ratings.items())


def in_a_row(things: Iterable[object]) -> str:
    return "; ".join(map(str, things))
