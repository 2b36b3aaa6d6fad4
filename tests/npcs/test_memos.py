"""What a world remembers is checked against a copy of it that has to work everything out."""

import pickle
from random import Random

import pytest
from attrs import evolve
from effort import some

import suasion
from suasion import Goal, Table
from suasion.agents import wants
from suasion.npcs.graph.aims import every_aim
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.ties import KnownFor, Learned, Mask, Membership, Secret, Trait
from suasion.npcs.knowledge.hearsay import has_heard, hear_of
from suasion.npcs.sheets.character import Persona
from suasion.npcs.sheets.claim import Claim
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.terms.defense import defense
from suasion.npcs.terms.judging import judge
from suasion.rules.acts import VERBS, VIRTUES, Act
from suasion.table.city.days import Days


def answers(world, questions):
    for viewer, who, act in questions:
        for cast in (world, world.seen_by(viewer)):
            yield cast.sheet(who), cast.traits(who), cast.stands_for(act.node, who)
            yield cast.into(Trait, who), cast.out(KnownFor, who), cast.factions(who, viewer)
            yield judge(cast, who, [act]), defense(cast, who, Goal.task(act))
            yield wants.wants_of(cast, viewer, who), cast.influence(who)
        yield [name for name in sorted(world.hidden) if has_heard(world, viewer, name)]
        known = [each for each in world.every(Secret) if each.seen_by(world.seen_by(viewer))]
        assert world.secrets_open_to(viewer) == known
    yield world.subject_of("Tryst"), world.headcount()
    yield world.every(Trait), world.every(KnownFor), every_aim(world, ended_too=True)
    yield {edge[:3]: edge[3] for edge in world.graph.edges(keys=True, data="fact")}


def meddle(world, rng):
    one, other = rng.sample(world.names(), 2)
    known_by = tuple(rng.sample([*world.names(), "everyone"], rng.randint(0, 2)))
    faction = rng.choice(world.every(Membership)).toward
    node, asked = rng.choice(world.names()), Deed(Act(rng.choice(VERBS), other))
    unheard = rng.choice(sorted(world.hidden) or [other])
    claim = rng.choice(
        [
            Claim("member", other, faction),
            Claim("feeling", other, node, "intimacy compassion"),
            Claim("intent", other, node, "harm"),
            Claim("involves", "", node, "help", asked=asked),
        ]
    )
    changes = [
        lambda: world.put(Membership(one, faction, known_by)),
        lambda: world.drop(rng.choice(world.every(Membership))),
        lambda: world.put(Trait(one, other, known_by, "intimacy", rng.choice(VIRTUES))),
        lambda: world.put(Mask(one, f"Mask of {one}", known_by, Persona(f"Mask of {one}"))),
        lambda: world.amend(Learned, one, other, virtues=VIRTUES, willpower=True),
        lambda: world.put_sheet(world.sheet(one).with_paradigm(None)),
        lambda: world.put(Belief.held_by(one, rng.choice([claim, claim.denied]), other)),
        lambda: world.put(Belief.held_by(one, claim, other)),
        lambda: world.put_sheet(evolve(world.sheet(one), hidden=True)),
        lambda: world.put_sheet(evolve(world.sheet(one), concept=f"a friend of {unheard}")),
        lambda: world.put(Secret(one, one, known_by, "tryst", f"Meets {unheard}.")),
        lambda: world.put(rng.choice(world.every(Secret)).told(one, faction)),
        lambda: world.drop(rng.choice(world.every(Secret))),
        lambda: hear_of(world, rng.choice([one, "everyone"]), [unheard]),
        lambda: world.put(KnownFor(one, unheard, known_by, "help")),
        lambda: world.amend(Learned, one, unheard, willpower=True),
        lambda: world.put(rng.choice(every_aim(world, ended_too=True)).but(ending="won")),
        lambda: world.rewind(max(0, len(world.journal) - rng.randint(1, 30))),
    ]
    rng.choice(changes)()


@pytest.mark.parametrize("seed", range(some(3)))
def test_no_change_leaves_a_stale_answer(seed):
    rng, world = Random(seed), suasion.open_world("town")
    days, names = Days(Table(world, seed, unattended=True)), world.names()
    nodes = [*world.nodes(), *(f"Mask of {name}" for name in names)]
    questions = [
        (rng.choice(names), rng.choice(names), Act(rng.choice(VERBS), rng.choice(nodes)))
        for _ in range(60)
    ]
    world.put_sheet(evolve(world.sheet(names[seed % len(names)]), hidden=True))
    for step in range(48):
        if step % 6:
            meddle(world, rng)
        else:
            days.pass_day()
        assert list(answers(world, questions)) == list(answers(world.copy(), questions))


def test_a_world_that_has_been_played_in_reaches_another_process_whole():
    world = suasion.open_world("town")
    days = Days(Table(world, 0, unattended=True))
    for _ in range(7):
        days.pass_day()
    sent = [*world.facts(), *every_aim(world, ended_too=True)]
    assert pickle.loads(pickle.dumps(sent)) == sent
