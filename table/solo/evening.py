"""A scenario in play: its menu, its clock, and its end."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from ...npcs.graph.ties import Statement
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.scenario import Ending, Hour, Lead, PlotAct
from ...rules.errors import SuasionError, nearest, quoted
from ...rules.words import folded
from ..engine.steps import Scene
from ..scenes.passing import pass_time
from . import bargains, speeches, talk
from .asking import Asking
from .effects import apply, hear
from .menu import Aim, Intention, Move
from .others import take_turns
from .plot import deed_of, open_acts, settle, unconfided, ways_of
from .stage import Stage
from .state import DIFFICULTIES, mark

CHATTING, WAITING = 10, 30
"""Minutes."""
COLD = ("violent", "hostile")
WON = Ending(name="Done", score=1, text="You have what you came for.")
LOST = Ending(name="Out of time", text="The time is gone, and the thing is not done.")


class Evening:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.scenario = stage, stage.scenario

    @property
    def here(self) -> str:
        return self.stage.place_of(self.stage.player)

    @property
    def time(self) -> str:
        elapsed = min(self.stage.sitting.minute, self.scenario.clock.length)
        return str(Hour(self.scenario.clock.start.minute + elapsed))

    @property
    def minutes_left(self) -> int | None:
        return self.stage.minutes_left

    @property
    def objective(self) -> str:
        """The first way to win that is still open."""
        aims = (aim.said_to(self.stage.player) for aim in self.aims() if aim.is_objective)
        return next((f"Objective: {aim}" for aim in aims), "")

    def begin(self) -> Scene[None]:
        stage = self.stage
        stage.narrate(self.scenario.intro, "intro")
        if self.scenario.variants:
            self._vary(stage.table.rng.randrange(len(self.scenario.variants)))
        stage.narrate(self.objective, "note")
        stage.narrate("", "cue", outcome="scenario")
        yield from take_turns(stage)
        yield from self._arrive()
        yield from self.after(0)

    def _vary(self, number: int) -> None:
        stage, variant = self.stage, self.scenario.variants[number]
        stage.set(mark("variant", number))
        for name, change in variant.secrets.items():
            if secret := stage.secret(name):
                known_by = secret.known_by if change.known_by is None else change.known_by
                stage.world.put(evolve(secret, known_by=known_by, text=change.text or secret.text))
        for who, personality in variant.personalities.items():
            stage.world.put_sheet(evolve(stage.world.sheet(who), personality=personality))
        apply(stage, variant)

    def aims(self) -> tuple[Aim, ...]:
        objective = set(map(folded, self.scenario.objective))
        return tuple(
            Aim(name, act.by, act.text, self._place_for(act), folded(name) in objective)
            for name, act in open_acts(self.stage)
            if not act.wanted_by
        )

    def _place_for(self, act: PlotAct) -> str:
        stage = self.stage
        if self._needs_nobody(act):
            return stage.places.get(folded(act.at), self.here)
        return stage.place_of(act.by)

    def _needs_nobody(self, act: PlotAct) -> bool:
        """It is the player's own, or a speech to a crowd."""
        return act.by == self.stage.player or not self.stage.world.is_character(act.by)

    def moves(self) -> Iterator[Move]:
        """All that there is still time for."""
        left = self.stage.minutes_left
        return (move for move in self._moves() if move.intention.minutes <= left)

    def typed(self, text: str) -> Move:
        verb, _, name = text.partition(" ")
        if folded(verb) == "talk" and name:
            who = self.stage.world.find(name)
            where = "in front of you" if who == self.stage.sitting.facing else "not here"
            raise SuasionError(f"{who} is {where}. Choose from the menu.")
        guess = nearest(text, [move.intention.key for move in self.moves()])
        mend = (
            f"Did you mean {quoted(guess)}?" if guess else "Give a number, or a word of its line."
        )
        raise SuasionError(f"nothing on the menu goes by {quoted(text)}. {mend}")

    def _moves(self) -> Iterator[Move]:
        stage, who = self.stage, self.stage.sitting.facing
        acts = [(name, act) for name, act in open_acts(stage) if not act.wanted_by]
        may_duel = False
        if who:
            yield from self._sounding_out(who)
        for name, act in acts:
            if act.by == who:
                moves = [*bargains.offers(stage, name, act), *self._asking(name, act)]
                may_duel |= any(move.intention.kind == "duel" for move in moves)
                yield from moves
        for name, act in acts:
            if self._needs_nobody(act) and self._place_for(act) == self.here:
                is_own = act.by == stage.player
                yield from (bargains.own_deeds if is_own else speeches.moves)(stage, name, act)
        if may_duel:
            yield from talk.preparation(stage, who)
        if who:
            yield from talk.exposures(stage, who)
        for other in stage.people_at(self.here):
            if other != who:
                note = stage.known.sheet(other).concept
                intention = Intention(
                    f"talk {other}", f"Turn to {other}", note=note, people=(other,)
                )
                yield Move(intention, partial(talk.greet, stage, other))
        yield from talk.disguises(stage)
        yield from self._journeys()

    def _asking(self, name: str, act: PlotAct) -> Iterator[Move]:
        stage = self.stage
        goal, then = Goal.task(deed_of(stage, act)), partial(settle, stage, name, act)
        return Asking(stage, act.by, goal, then, name).moves(ways_of(stage, act))

    def _sounding_out(self, who: str) -> Iterator[Move]:
        stage = self.stage
        if not stage.is_set(mark("chatted", who)) or any(self._leads_from(who)):
            is_cold = stage.sitting.felt.get(who) in COLD or talk.grievance(stage, who)
            note = "uphill work" if is_cold else ""
            minutes = CHATTING * (2 if is_cold else 1)
            intention = Intention("gossip", "Ask for news", "", minutes, note=note, people=(who,))
            yield Move(intention, partial(self._chat, who))
        if talk.may_watch(stage, who):
            yield Move(talk.watching(who, bool(self._claims(who))), partial(self._watch, who))

    def _journeys(self) -> Iterator[Move]:
        stage = self.stage
        pace = DIFFICULTIES[stage.sitting.level].pace
        minutes = max(1, round(self.scenario.clock.travel.minutes * pace))
        for place in stage.places.values():
            if place != self.here:
                people = tuple(stage.people_at(place))
                intention = Intention(
                    f"go {place}", f"Go to {place}", "", minutes, note=", ".join(people)
                )
                yield Move(evolve(intention, people=people), partial(self._go, place))
        wait = min(WAITING, stage.minutes_left)
        yield Move(Intention("wait", "Let time pass", minutes=wait), self._wait)

    def _leads_from(self, who: str) -> Iterator[tuple[str, Lead]]:
        stage = self.stage
        for name, lead in self.scenario.leads.items():
            if who in lead.from_ and name not in stage.sitting.heard and stage.is_open(lead):
                yield name, lead

    def _chat(self, who: str) -> Scene[None]:
        stage, before = self.stage, len(self.stage.table.events)
        stage.set(mark("chatted", who))
        for name, lead in self._leads_from(who):
            hear(stage, name, lead, who)
        for knower, secret in list(unconfided(stage)):
            if knower == who and not stage.is_set(hinted := mark("hinted", who, secret.name)):
                stage.set(hinted)
                stage.narrate(f"{who} knows something about {secret.who}, and stops short.", "note")
        if len(stage.table.events) == before:
            stage.narrate("", "cue", who, "idle")
        yield from ()

    def _claims(self, who: str) -> dict[str, Statement]:
        """What this person has told the player, and has not been tested on."""
        stage = self.stage
        return {
            name: Statement(who, stage.player, lead.text, not stage.is_lie(lead))
            for name, lead in self.scenario.leads.items()
            if stage.sitting.heard.get(name) == who
            and not stage.is_set(mark("tested", folded(name)))
        }

    def _watch(self, who: str) -> Scene[None]:
        """A reading can test whatever this person has said, and a lie that is caught stays so."""
        stage, world = self.stage, self.stage.world
        claims = self._claims(who)
        world.put(*claims.values())
        yield from talk.watch(stage, who)
        for name, claim in claims.items():
            if not world.get(Statement, *claim.address[1:]):
                stage.set(mark("tested", folded(name)))
                stage.set(*[mark("caught", folded(name))] * (not claim.is_true))

    def _go(self, place: str) -> Scene[None]:
        yield from pass_time(self.stage.table, "scene")
        self.stage.move(self.stage.player, place)
        yield from self._arrive()

    def _wait(self) -> Scene[None]:
        yield from pass_time(self.stage.table, "scene")
        self.stage.narrate("", "cue", outcome="wait")

    def _arrive(self) -> Scene[None]:
        stage, here = self.stage, self.here
        stage.amend(facing="")
        stage.narrate(f"{self.time}  {here}".strip(), "arrival")
        if not stage.is_set(mark("been", here)):
            stage.set(mark("been", here))
            stage.narrate(self.scenario.places.get(here, ""))
        wanted = [aim.who for aim in self.aims()]
        if people := sorted(stage.people_at(here), key=lambda name: name not in wanted):
            yield from talk.greet(stage, people[0])

    def before(self, intention: Intention) -> None:
        self.stage.amend(minute=self.stage.sitting.minute + intention.minutes)

    def after(self, began: int) -> Scene[None]:
        """The world catches up with the clock."""
        stage = self.stage
        for _ in range(began // 60, stage.sitting.minute // 60):
            self._let_things_happen()
            if not self._is_over():
                yield from take_turns(stage)
        self._let_things_happen()
        if stage.sitting.facing not in stage.people_at(self.here):
            stage.amend(facing="")
        if self._is_over():
            self.finish()
            return
        for _, act in open_acts(stage):
            if not stage.world.is_character(act.by) and self._place_for(act) == self.here:
                speeches.take_temper(stage, act.by)

    def _let_things_happen(self) -> None:
        stage, clock = self.stage, self.scenario.clock
        for number, event in enumerate(self.scenario.events):
            is_due = not event.at or stage.sitting.minute >= clock.since_start(event.at)
            if not is_due or self._is_won() or stage.is_set(flag := mark("event", number)):
                continue
            if stage.is_open(event):
                stage.set(flag)
                stage.narrate(event.text, "happening")
                apply(stage, event)
            elif event.at:
                # Its moment has passed.
                stage.set(flag)

    def _is_won(self) -> bool:
        return any(self.stage.is_set(folded(name)) for name in self.scenario.objective)

    def _is_over(self) -> bool:
        stage = self.stage
        return self._is_won() or stage.is_set(mark("ended")) or not stage.minutes_left

    def finish(self) -> None:
        reached = filter(self.stage.is_open, self.scenario.endings)
        self.stage.amend(ending=next(reached, WON if self._is_won() else LOST))

    @property
    def best_score(self) -> int:
        return max((ending.score for ending in self.scenario.endings), default=WON.score)
