"""What follows a social attack: Capitulation, or Hesitation."""

from attrs import evolve

from ...agents import tactics, wants
from ...agents.personality.rules import Decision
from ...npcs.graph.states import Condition, ThisStory
from ...npcs.graph.ties import Duty, Pile, Trait
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import defense
from ...npcs.terms.judging import pointless, trait_of
from ...npcs.world import World
from ...rules import hesitation
from ...rules.views import DEBATE, DEBATE_ANSWER, DEBATE_REFUSED, DebateView
from ...rules.words import counted
from ..engine.rolling import own_view
from ..engine.steps import Option, Scene
from ..engine.table import Table, choose
from ..engine.willpower import spend
from .deeds import cost_hint
from .learning import learn


def pile_of(world: World, attacker: str, target: str, goal: Goal) -> Pile:
    return world.get(Pile, attacker, target, str(goal)) or Pile(attacker, target, goal)


def defender_view(world: World, pile: Pile, turns_left: int) -> DebateView:
    attacker = world.seen_by(pile.toward).sheet(pile.who)
    dice = defense(world, pile.toward, pile.goal).dice
    return own_view(
        world,
        pile.toward,
        role=1,
        dice=dice,
        defense=dice,
        their_dice=tactics.presumed_dice(attacker, tactics.DEBATE_PAIRS),
        subtle=int(not pile.noticed),
        noticed=int(pile.noticed),
        face=wants.face_price(world, pile.toward, pile.who),
        turns_left=turns_left,
        obligations=pile.obligations,
        hesitation=wants.hesitation_price(world, pile.obligations),
        price=wants.price_of_giving_in(world, pile.toward, pile.goal),
    )


def answer(table: Table, pile: Pile, turns_left: int) -> Scene[bool]:
    """The target Capitulates or Refuses. True if it Capitulates."""
    target, goal = pile.toward, pile.goal
    advice = table.advise(
        target, DEBATE, defender_view(table.world, pile, turns_left), DEBATE_ANSWER
    )
    cost = cost_hint(table.world, target, goal.deed) if goal.aim == "task" and goal.deed else ""
    options = [
        Option("refuse", "Refuse", f"risks Hesitation: {hesitation.describe(pile.obligations)}"),
        Option("capitulate", "Capitulate", cost),
    ]
    source = f"{pile.who} would have you" if pile.noticed else "You find yourself wanting to"
    question = f"{source} {goal.words}: {counted(pile.obligations, 'Obligation')}."
    other = pile.who if pile.noticed else ""
    decision = yield from choose(target, "obligations", question, options, advice, other)
    gives_in = decision.move == "capitulate"
    text = f"{target} Capitulates, and will {goal.words}." if gives_in else f"{target} Refuses."
    # An unnoticed attack is answered in the heart, where onlookers cannot see.
    seen_by = table.present(target, pile.who) if pile.noticed else (target, pile.who)
    table.tell(
        "answer", target, other, text, outcome=decision.move, decision=decision, only=seen_by
    )
    if gives_in:
        table.world.drop(pile)
        impose(table.world, pile.who, target, goal)
    return gives_in


def press_or_cash(table: Table, pile: Pile, view: DebateView) -> Scene[None]:
    options = [
        Option("press", "Let them build"),
        Option("cash", "Cash them now", hesitation.describe(pile.obligations)),
    ]
    advice = table.advise(pile.who, DEBATE, view, DEBATE_REFUSED)
    question = f"You hold {counted(pile.obligations, 'Obligation')} over {pile.toward}."
    decision = yield from choose(pile.who, "cash", question, options, advice, pile.toward)
    if decision.move == "cash":
        cash(table, pile, decision)


def cash(table: Table, pile: Pile, decision: Decision | None = None) -> None:
    """Turn a pile of Obligations into Hesitation."""
    world, target = table.world, pile.toward
    world.drop(pile)
    felt = hesitation.suffer(world.of(Condition, target).hesitation, pile.obligations)
    world.amend(Condition, target, hesitation=felt)
    spend(world, target, hesitation.willpower_lost(pile.obligations))
    effect = hesitation.describe(pile.obligations)
    text = f"{counted(pile.obligations, 'Obligation')} turn to Hesitation for {target}: {effect}."
    if pile.obligations == 1:
        text = text.replace(" turn ", " turns ", 1)
    if pile.noticed:
        table.tell("cash", pile.who, target, text, decision=decision)
    else:
        table.tell("cash", pile.who, target, text, decision=decision, only=[pile.who])
        table.tell("hesitation", target, "", f"{target} is troubled: {effect}.", only=[target])


def cash_all(table: Table, attacker: str) -> None:
    """An attacker who is put out of action cannot hold Obligations back."""
    for pile in table.world.out(Pile, attacker):
        cash(table, pile)


def warn(table: Table, teller: str, pile: Pile) -> None:
    """Tell the target of a subtle attack what is being done to it."""
    if pile.obligations:
        table.world.put(evolve(pile, noticed=True))
    text = f"{pile.toward} sees that {pile.who} has been working on them to {pile.goal.words}."
    table.tell("notice", teller, pile.toward, text, in_person=(teller, pile.toward, pile.who))


def impose(world: World, attacker: str, target: str, goal: Goal) -> None:
    """A goal comes about by Capitulation, and holds until the story ends."""
    if goal.aim == "task" and goal.deed:
        world.put(Duty(target, attacker, goal.deed))
        return
    bring_about(world, target, goal, known_by=(attacker,))
    if goal.destroy and not goal.virtue:
        learn(world, attacker, target, "lost", goal.aim)
    hold_for_the_story(world, target, goal)


def hold_for_the_story(world: World, who: str, goal: Goal) -> None:
    world.amend(ThisStory, who, fixed=(*world.of(ThisStory, who).fixed, goal.trait))


def bring_about(world: World, who: str, goal: Goal, known_by: tuple[str, ...] = ()) -> None:
    """Add or destroy the trait that a goal names."""
    if pointless(world, who, goal):
        return
    sheet = world.sheet(who)
    if goal.aim == "paradigm":
        paradigm = goal.paradigm and evolve(goal.paradigm, known_by=known_by)
        world.put_sheet(sheet.with_paradigm(paradigm))
    elif goal.aim == "motivation" and goal.deed:
        new = Motivation(goal.deed.act, goal.deed.text, known_by)
        world.put_sheet(sheet.with_motivations(*sheet.motivations, new))
    elif goal.aim == "motivation":
        world.put_sheet(sheet.with_motivations(*sheet.motivations[1:]))
    elif held := trait_of(world, who, goal):
        world.drop(held)
    elif goal.virtue and (goal.aim == "intimacy" or goal.aim == "failing"):
        newest = max((trait.gained for trait in world.traits(who)), default=0)
        world.put(Trait(who, goal.node, known_by, goal.aim, goal.virtue, gained=newest + 1))
