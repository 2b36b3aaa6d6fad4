"""What moves people though it is no deed: a scandal, word of a death, a captivity that is over."""

from attrs import evolve

from ...agents.caring import KIN, care, concerned_with, spokesman
from ...agents.deeds import GRAVE
from ...agents.new_aims import ME, aim_kinds, aims_like
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.ties import Custody, Secret
from ...npcs.graph.turns import Turn
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...rules.acts import Act
from ..engine.table import Table
from .answers import take_personally
from .tidings import news_in_words

DISGRACE = -2
"""House: the reputation that a scandal costs, unless the world file says what it costs."""
RUINOUS = GRAVE - 1
"""The gravity of having hidden what costs an office, Influence or liberty."""
DEAR = KIN - 1


def cost_of(secret: Secret) -> Effects:
    written = secret.exposed
    is_unsaid = not (secret.deed or written.has_effects or written.strips)
    return evolve(written, renown={secret.who: DISGRACE}) if is_unsaid else written


def scandalize(table: Table, secret: Secret) -> None:
    """Those who cared for its subject were kept in the dark. `secret` is as it was before."""
    world, who, cost = table.world, secret.who, secret.exposed
    if world.is_gone(who):
        return
    is_unseated = any(each.test in ("holds", "leads") for each in cost.undoes)
    is_ruin = bool(is_unseated or cost.strips or cost.status)
    weight = RUINOUS if is_ruin else world.house.serious_wrong
    near = sorted(filter(world.is_character, {*concerned_with(world, who)} - {who}))
    near.sort(key=lambda name: -care(world, name, who)[0])
    story = table.storyline
    for name in (*near, *world.factions(who, EVERYONE) * is_ruin):
        speaker = spokesman(world, name)
        if world.is_character(speaker) and not world.knows(speaker, secret.known_by):
            news = news_in_words(world, who, Act("betray", name), "hide", weight)
            story = story or news.storyline
            take_personally(table, news.but(storyline=story), secret, is_reproach=True)


def resent(table: Table, custody: Custody) -> None:
    """A captive could do nothing about it until now."""
    world, keeper = table.world, custody.toward
    if world.is_character(keeper) and not world.is_gone(keeper):
        news = news_in_words(world, keeper, Act("harm", custody.who), "imprison", GRAVE)
        news = news.but(storyline=table.storyline or news.storyline)
        take_personally(table, news, custody)


def grieve(table: Table, belief: Belief) -> None:
    """One who believes a dear one dead looks for someone to answer for it."""
    world, me, lost = table.world, belief.who, belief.claim.who
    dots, feeling = care(world, me, lost)
    if dots < DEAR or me == lost:
        return
    roles, known = {ME: me, "$victim": lost, "$teller": belief.source}, world.seen_by(me)
    kinds = aim_kinds("loss").items()
    aims = (aim for name, kind in kinds for aim in aims_like(world, known, name, kind, roles))
    aim = next((each for each in aims if world.is_character(each.toward)), None)
    why = Phrase("why.all", parts=tuple(filter(None, (feeling, aim and aim.why))))
    kind, foe = (aim.kind, aim.toward) if aim else ("grief", "")
    says = Phrase(f"turn.{kind}", who=me, victim=lost, foe=foe)
    taken = (aim.but(why=why, storyline=belief.storyline),) if aim else ()
    turn = Turn(me, lost, "grief", says, why, aims=taken, follows=(belief,), weight=6)
    world.put(turn.but(storyline=belief.storyline))
