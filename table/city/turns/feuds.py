"""A wrong is traced to its doer; and a feud is paid off, made up, or forgotten."""

from collections.abc import Iterator

from ....agents.caring import care, concerned_with
from ....agents.deeds import GRAVE, as_done
from ....agents.tactics import READING_PAIRS, best_dice
from ....npcs.graph.aims import INQUIRY, Aim, aim_at
from ....npcs.graph.holds import tied_to
from ....npcs.graph.ties import KnownFor, Trait
from ....npcs.graph.turns import Grudge, Mystery, Turn
from ....npcs.sheets.clause import Clause
from ....npcs.sheets.deed import WORDS_ALONE, Deed
from ....npcs.sheets.effects import Effects
from ....npcs.sheets.faction import WAR
from ....npcs.sheets.goal import Goal
from ....npcs.sheets.names import PARTY
from ....npcs.sheets.phrase import Phrase, Quote
from ....npcs.terms.conditions import dots, faction_of
from ....rules.acts import Act
from ...consequences.tidings import cause_of
from ...narration.narrator import say
from ...scenes.outcomes import learn_of
from .night import Night, worded

INQUIRY_DAYS = 21
A_DIE = 3
"""The chance in 100, each night, that a die of the seeker's best reading pool finds the doer."""
TALK = 2
"""Days in which a rumor may save the victim the trouble."""


def inquiries(night: Night) -> Iterator[Turn]:
    world = night.world
    for mystery in world.every(Mystery):
        news = mystery.news
        if night.today < news.day + TALK:
            continue
        if not mystery.seeker:
            yield from _begin(night, mystery)
            if world.current(mystery) == mystery:
                world.drop(mystery)
            continue
        seeker, aim = mystery.seeker, _seeking(night, mystery.seeker, mystery)
        aim = world.current(aim) or aim.but(ending="foiled")
        fame = _fame(night, mystery)
        is_told = world.knows(seeker, fame.known_by) or aim.ending == "won"
        if aim.ending and not is_told:
            world.drop(mystery)
        elif world.is_free_npc(seeker) and (is_told or _finds(night, seeker)):
            world.drop(mystery)
            did = cause_of(world, news, seeker)
            yield Turn(
                seeker,
                news.who,
                "found out",
                *worded("found out", me=seeker, who=news.who, did=did, behind=news.asker),
                aims=() if aim.ending else (aim.but(ending="won"),),
                facts=(fame.told(seeker),),
                follows=(aim,),
                weight=6,
                storyline=news.storyline,
            )
            if world.knows(seeker, _fame(night, mystery).known_by):
                learn_of(night.table, news, [seeker], knows_asker=True)


def _fame(night: Night, mystery: Mystery) -> KnownFor:
    blank = KnownFor(mystery.news.who, mystery.who, verb=mystery.news.verb)
    return night.world.current(blank) or blank


def _finds(night: Night, seeker: str) -> bool:
    dice = best_dice(night.world.sheet(seeker), READING_PAIRS)
    return night.odds(A_DIE * dice, "finds out", seeker)


def _seeking(night: Night, seeker: str, mystery: Mystery) -> Aim:
    text = say(Phrase("seeking", name=Quote("{name}")))
    goal = Goal.task(Deed(Act("help", mystery.who), text, like=WORDS_ALONE))
    return aim_at(seeker, goal, kind=INQUIRY, storyline=mystery.news.storyline)


def _begin(night: Night, mystery: Mystery) -> Iterator[Turn]:
    """The victim asks; or, for one who cannot, whoever cares most."""
    world, news, victim = night.world, mystery.news, mystery.who
    carers = {
        name: care(world, name, victim)[0] for name in night.about(concerned_with(world, victim))
    }
    keenest = [name for name in carers if carers[name] > 0 and name not in (news.who, news.asker)]
    known_by = _fame(night, mystery).known_by
    for seeker in sorted(keenest, key=lambda name: -carers[name])[:1]:
        if not world.knows(seeker, known_by):
            other = victim if victim != seeker else ""
            says, why = worded(INQUIRY, me=seeker, did=as_done(world, news.deed), victim=other)
            aim = _seeking(night, seeker, mystery)
            yield Turn(
                seeker,
                victim,
                INQUIRY,
                says,
                why,
                aims=(aim.but(why=why, day=night.today, deadline=night.today + INQUIRY_DAYS),),
                facts=(mystery.but(seeker=seeker),),
                follows=(mystery,),
                storyline=news.storyline,
            )


def feuds(night: Night) -> Iterator[Turn]:
    world = night.world
    for grudge in (each for each in world.every(Grudge) if night.is_day_of(each.who)):
        who, foe = grudge.who, grudge.toward
        vows = [aim for aim in world.between(Aim, who, foe) if aim.kind == "revenge"]
        if vow := next((aim for aim in vows if not aim.ending), None):
            if (
                world.is_free_npc(who)
                and world.is_free_npc(foe)
                and night.today > grudge.day + TALK
            ):
                yield from _settle(night, grudge, vow)
        elif night.today - grudge.day >= world.house.memory_days:
            world.drop(grudge)
            yield from _cool(night, grudge)


def _settle(night: Night, grudge: Grudge, vow: Aim) -> Iterator[Turn]:
    """The longer a feud has run, the likelier that it is paid off or made up."""
    world, who, foe = night.world, vow.who, vow.toward
    if not night.odds(world.house.weariness * grudge.blows / 2, "settles", who, foe):
        return
    pairs = ((who, foe), (foe, who))
    felt = [each for pair in pairs for each in world.between(Trait, *pair)]
    undone = tuple(
        Clause(each.stance.says, each.toward, each.who)
        for each in felt
        if each.gained and each.stance.regard < 0
    )
    vows = [a for pair in pairs for a in world.between(Aim, *pair) if a.kind == "revenge"]
    ended = tuple(aim.but(ending="pointless") for aim in vows if not aim.ending)
    turn = Turn(who, foe, aims=ended, follows=(vow,), weight=6, storyline=grudge.storyline)
    for friend in night.about(tied_to(world, who)):
        is_fair = min(world.regard(friend, who), world.regard(friend, foe)) >= 0
        if is_fair and world.regard(who, friend) > 0 and friend in tied_to(world, foe):
            says, why = worded("made up", me=friend, who=who, foe=foe)
            effects = Effects(undoes=undone)
            yield turn.but(who=friend, kind="made up", says=says, why=why, effects=effects)
            return
    if vow.gravity <= GRAVE and dots(world, foe, "wealth") > max(1, dots(world, who, "wealth")):
        says, why = worded("paid off", me=foe, who=who)
        effects = Effects(undoes=undone, wealth={foe: -1, who: 1})
        yield turn.but(who=foe, toward=who, kind="paid off", says=says, why=why, effects=effects)


def _cool(night: Night, grudge: Grudge) -> Iterator[Turn]:
    """What a wrong cost in standing comes back, unless it has come to war."""
    world, side = night.world, grudge.who
    now = faction.standing if (faction := faction_of(world, side)) else {}
    back = {n: min(lost, -now[n]) for n, lost in grudge.cost.items() if -WAR < now.get(n, 0) < 0}
    if back:
        others = tuple(Phrase("the party") if name == PARTY else name for name in back)
        says, why = worded("cools", me=side, others=others)
        yield Turn(
            side, grudge.toward, "cools", says, why, Effects(standing={side: back}), weight=2
        )
