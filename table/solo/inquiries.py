"""Talk that asks for no deed: news, questions about people, stories checked and stories told."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice

from ...agents.planning.lies import slanders
from ...npcs.graph.beliefs import Belief, claim_of
from ...npcs.graph.ties import Secret
from ...npcs.knowledge.truth import heard_from, is_lying
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import Lead
from ...rules.words import folded
from ..engine.steps import Scene
from ..odds.claims import claim_odds
from ..scenes.claims import state, tell
from ..scenes.learning import give_away
from ..scenes.verifying import verify
from . import talk
from .effects import hear, show_traits
from .grudges import WARNED, amends, closed_by, cool, is_cold, wrong
from .known_odds import FORESEEN, Guesswork
from .menu import Move
from .mystery import leads_from, tellers
from .plot import unconfided
from .stage import AWAY, Stage, quote

CHATTING, TELLING, DRINKING = 10, 5, 20
"""Minutes."""
MOST_SLANDERS = 4


def moves(stage: Stage, who: str) -> Iterator[Move]:
    if not stage.is_marked("chatted", who) or any(_leads_from(stage, who)):
        yield news(stage, who)
    if _others(stage, who):
        line = Phrase("enquire", who=who)
        yield stage.submenu("enquire", line, partial(_questions, stage, who), minutes=CHATTING)
    if any(_stories(stage, who)):
        line = Phrase("stories", who=who)
        yield stage.submenu("stories", line, partial(_checks, stage, who), minutes=CHATTING)
    if _others(stage, who):
        line = Phrase("confide", who=who)
        yield stage.submenu("confide", line, partial(tales, stage, who), minutes=TELLING)
    claims = {
        name: Belief.held_by(
            stage.player,
            Claim.in_words(lead.text),
            who,
            taken="heard",
            liar=who * stage.is_lie(lead),
        )
        for name, lead in _doubtful(stage).items()
        if stage.sitting.heard.get(name) == who and not stage.is_marked("tested", folded(name))
    }
    yield from talk.watching(stage, who, claims)
    yield from amends(stage, who)
    if not closed_by(stage, who) and not stage.is_marked("treated", who):
        line, scene = Phrase("treat", who=who), partial(_treat, stage, who)
        yield stage.offer("treat", line, scene, minutes=DRINKING)


def _doubtful(stage: Stage) -> Mapping[str, Lead]:
    """Every lead, unless it is an evening in which no lead can be a lie or be checked."""
    leads = stage.scenario.leads
    return leads if any(e.lie or e.lie_when or e.checked_by for e in leads.values()) else {}


def _treat(stage: Stage, who: str) -> Scene[None]:
    """House: it warms them as much as ill report would cool them, and they speak of one tie."""
    stage.mark("treated", who)
    stage.tell("cue", outcome="treat", who=who)
    cool(stage, who, -WARNED)
    ties = (t for t in stage.world.traits(who) if t.kind == "intimacy")
    untold = [t for t in ties if not stage.world.knows(stage.player, t.known_by)]
    show_traits(stage, untold[:1] if stage.name_of(who) == who else (), who)
    yield from ()


def _others(stage: Stage, who: str) -> list[str]:
    """The rest of the evening's cast, as far as the player has heard of them."""
    return [name for name in stage.cast if name != who and stage.known.has_heard_of(name)]


def _leads_from(stage: Stage, who: str, about: str = "") -> Iterator[tuple[str, Lead]]:
    for name, lead in leads_from(stage, who):
        if _bears_on(lead, about) if about else not lead.about:
            yield name, lead


def _bears_on(lead: Lead, about: str) -> bool:
    if lead.about:
        return about in lead.about
    names = {word for word in re.findall(r"\w+", about) if word[0].isupper()}
    return about in lead.reveals or not names.isdisjoint(re.findall(r"\w+", lead.text))


def news(stage: Stage, who: str) -> Move:
    line = Phrase("gossip", who=who, is_cold=(cold := is_cold(stage, who)))
    return stage.offer("gossip", line, partial(_chat, stage, who), minutes=CHATTING * (1 + cold))


def _chat(stage: Stage, who: str) -> Scene[None]:
    before = len(stage.table.events)
    stage.mark("chatted", who)
    _let_out(stage, who)
    if len(stage.table.events) == before:
        stage.tell("cue", outcome="idle", who=who)
    yield from ()


def _let_out(stage: Stage, who: str, about: str = "") -> None:
    for name, lead in _leads_from(stage, who, about):
        hear(stage, name, lead, who)
    for knower, secret in list(unconfided(stage)):
        if knower == who and about in ("", secret.who) and stage.mark("hinted", who, secret.name):
            stage.hear_of(secret.who)
            stage.note("hint", who=who, about=secret.who)


def _questions(stage: Stage, who: str) -> Iterator[Move]:
    subjects = [*map(stage.name_of, _others(stage, who))]
    topics = (name for lead in stage.scenario.leads.values() for name in lead.about)
    subjects += sorted({name for name in topics if not stage.world.is_character(name)})
    return (question(stage, who, about) for about in subjects)


def question(stage: Stage, who: str, about: str) -> Move:
    line, scene = Phrase("about", who=who, about=about), partial(_ask_about, stage, who, about)
    return stage.offer(f"about {about}", line, scene, minutes=CHATTING)


def _ask_about(stage: Stage, who: str, about: str) -> Scene[None]:
    """Anyone gives their leads. Only the well-disposed go on to feelings and hearsay."""
    world, before = stage.world, len(stage.table.events)
    _let_out(stage, who, about)
    if not (cold := is_cold(stage, who)):
        theirs = [t for t in world.traits(about) if world.knows(who, t.known_by)]
        # Nobody owns to a Failing for the asking.
        own = [t for t in world.traits(who) if t.toward == about and t.kind == "intimacy"]
        untold = [t for t in (*own, *theirs) if not world.knows(stage.player, t.known_by)]
        if untold and about != who:
            stage.tell("cue", outcome="confide", who=who)
            show_traits(stage, untold[:1], who)
        held = (b.claim for b in world.out(Belief, who) if b.is_held and b.claim.who == about)
        fresh = (c for c in held if not heard_from(world, stage.player, stage.name_of(who), c))
        for claim in islice((c for c in fresh if c.kind != "secret"), 1):
            state(stage.table, who, stage.player, claim, is_lie=False)
    if len(stage.table.events) == before:
        is_placed = world.is_character(about) and stage.name_of(about) == about != who
        place = stage.place_of(about) if is_placed and not stage.is_with_player(about) else ""
        key = "told.tight lipped" if cold else "told.nothing on"
        if any((knower, secret.who) == (who, about) for knower, secret in unconfided(stage)):
            key = "told.holds back"
        stage.tell("story", key, who=who, about=about, place=quote("" if place == AWAY else place))
    yield from ()


def _stories(stage: Stage, who: str) -> Iterator[str | Belief]:
    """The leads, by name, and the claims that others have told and that are still in doubt."""
    for name, teller in stage.sitting.heard.items():
        is_settled = stage.is_marked("tested", folded(name)) or stage.is_marked(
            "checked", name, who
        )
        if teller not in ("", who) and name in _doubtful(stage) and not is_settled:
            yield name
    for belief in stage.known.out(Belief, stage.player):
        is_open = belief.found in ("", "meant") and belief.source != stage.name_of(who)
        if is_open and not stage.is_marked("checked", belief.claim.matter, who):
            yield belief


def _checks(stage: Stage, who: str) -> Iterator[Move]:
    for number, story in enumerate(_stories(stage, who), 1):
        if isinstance(story, Belief):
            teller, scene = story.source, partial(_check_claim, stage, who, story.claim)
            line = Phrase("check", who=who, claim=story.claim.phrase)
        else:
            teller = stage.name_of(stage.sitting.heard[story])
            scene, text = partial(_check_lead, stage, who, story), stage.scenario.leads[story].text
            line = Phrase("check", who=who, teller=teller, text=Quote(text))
        yield stage.offer(f"check {number} {teller}".strip(), line, scene, minutes=CHATTING)


def _check_claim(stage: Stage, who: str, claim: Claim) -> Scene[None]:
    stage.mark("checked", claim.matter, who)
    yield from verify(stage.table, stage.player, claim, who)


def _check_lead(stage: Stage, who: str, name: str) -> Scene[None]:
    """The world has nothing to say of an author's words, so the author says who would know."""
    lead, teller = stage.scenario.leads[name], stage.sitting.heard[name]
    stage.mark("checked", name, who)
    if who in lead.checked_by:
        stage.mark("tested", folded(name))
        if is_lie := stage.is_lie(lead):
            stage.mark("caught", folded(name))
        key = "gives the lie" if is_lie else "bears out"
    else:
        key = "bears out" if who in tellers(stage, name) else "cannot say"
    stage.tell("story", f"told.{key}", who=who, other=teller)
    yield from ()


def tales(stage: Stage, who: str) -> Iterator[Move]:
    """Others' secrets, and lies that would set the hearer against someone."""
    known, face = stage.known, stage.name_of(who)
    secrets = (s for s in known.every(Secret) if EVERYONE not in s.known_by)
    claims = [claim_of(s) for s in secrets if s.who not in (face, stage.player)]
    foes = [foe for foe in _others(stage, who) if face == who and stage.name_of(foe) == foe]
    rated = [each for foe in foes for each in slanders(known, stage.player, face, foe)[:1]]
    claims += [claim for _, claim in sorted(rated, key=lambda each: -each[0])[:MOST_SLANDERS]]
    fresh = (claim for claim in claims if not heard_from(known, who, stage.face, claim))
    return (telling(stage, who, claim, f"say {n}") for n, claim in enumerate(fresh, 1))


def telling(stage: Stage, who: str, claim: Claim, key: str, is_lie: bool | None = None) -> Move:
    def scene() -> Scene[None]:
        for secret in stage.known.out(Secret, claim.who):
            whole = stage.secret(secret.name) or secret
            if claim_of(secret) == claim and stage.world.knows(who, whole.known_by):
                stage.tell("story", "told.old news", who=who)
                return
            if claim_of(secret) == claim:
                give_away(stage.table, stage.player, secret.who, is_chosen=False)
        if (yield from tell(stage.table, stage.player, who, claim, lies, stage.dice)) == "caught":
            wrong(stage, who, "lie")

    lies = is_lying(stage.world, stage.player, claim) if is_lie is None else is_lie
    chance = claim_odds(Guesswork(stage), stage.player, who, claim, lies, stage.dice).believed
    line = Phrase("say", who=who, claim=claim.phrase, is_lie=lies)
    return stage.offer(key, line, scene, minutes=TELLING, chance=FORESEEN * chance, is_guess=True)
