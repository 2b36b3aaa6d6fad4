"""Yes or no, for one who plays with no GM; and complications, which really happen."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from ...npcs.files.claim_parsing import parse_claim
from ...npcs.graph.aims import aims_of
from ...npcs.knowledge.truth import is_open, shows
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms import conditions
from ...rules.errors import SuasionError
from ..engine.steps import Scene
from ..engine.willpower import can_act
from .grammar import Referents, Words, among, gist, grammar, named_in, stem, words_of
from .grudges import WARNED, cool
from .menu import Move
from .others import scheme, visit, will_try
from .plain_facts import TOUCHES, plain_answer
from .plot import open_acts
from .stage import Stage
from .talk import portray

EVEN = 50
NEAR = 10
"""A roll this close to the line is a yes or a no only just."""


def asking(names: Referents, words: Words, text: str) -> Move:
    stage, chance = names.stage, EVEN
    for likelihood, share in grammar().likelihoods.items():
        if words[-len(said := words_of(likelihood)) :] == said:
            words, chance = words[: -len(said)], share
            break
    if not gist(words):
        raise SuasionError("ask a question with a yes or a no to it, such as: is it raining?")
    line, scene = Phrase("typed", text=Quote(text)), partial(_answer, names, words, chance)
    return stage.offer("oracle", line, scene)


def _answer(names: Referents, words: Words, chance: int) -> Scene[None]:
    """What the player could know is told, what is hidden is withheld, and the rest is rolled."""
    stage, claim = names.stage, _as_claim(names, words)
    if (known := plain_answer(names, words)) is None and claim:
        known = shows(stage.known, claim, stage.player)
    if known is not None:
        stage.tell("oracle", "oracle.known", is_so=known)
    elif (claim and not is_open(claim)) or _is_for_play(names, words):
        stage.tell("oracle", "oracle.withheld")
    else:
        yield from _roll(stage, words, chance)


def _as_claim(names: Referents, words: Words) -> Claim | None:
    """`is Pell dead` is put as `Pell is dead`, and `does Pell hate Roe` as `Pell hate Roe`."""
    stage = names.stage
    verb, rest = (words[:1], words[1:]) if words[0] in among("questions") else ((), words)
    who, rest = names.person_at(rest)
    verb = () if verb in (("does",), ("do",), ("did",)) else verb
    with suppress(SuasionError):
        if who:
            text = " ".join((stage.name_of(who), *verb, *rest))
            return parse_claim(stage.shown, text, stage.player)
    return None


def _is_for_play(names: Referents, words: Words) -> bool:
    """It goes by the question alone, so that to be refused says nothing of the answer."""
    stage, said = names.stage, {*gist(words)}

    def has(sort: str) -> bool:
        return not {*map(stem, among(sort))}.isdisjoint(map(stem, words))

    scenario, is_bygone = stage.scenario, words[0] in among("bygone") and "got" not in words
    pronouns = (among("them") | among("self")) & {*words}
    is_personal = any(named_in(names.people, words)) or bool(pronouns & among("them"))
    is_between = len({*named_in(names.nodes, words)}) + len(pronouns) > 1
    is_mystery = scenario.questions or any(variant.truth for variant in scenario.variants)
    if is_mystery and (is_bygone or has("inward")):
        return True
    if is_personal and (has("inward") or has("coming")):
        return True
    if is_between and (is_bygone or has("feelings")):
        return True
    texts = [lead.text for lead in scenario.leads.values()]
    texts += [secret.text for secret in stage.world.setting.secrets.values()]
    texts += [event.text for event in scenario.events]
    texts += [event.text for event in stage.world.setting.events]
    least = max(TOUCHES, len(said) * 2 / 3)
    return any(len(said & {*gist(words_of(text))}) >= least for text in texts)


def _roll(stage: Stage, words: Words, chance: int) -> Scene[None]:
    """The same question, in any order of words and whether or not it is denied, has one answer."""
    is_denied = "not" in words
    matter = " ".join(sorted({*gist(words)} - {"not"}))
    if before := stage.marked("oracle", matter):
        stage.tell("oracle", "oracle.again", is_so=(before[0] == ("yes",)) != is_denied)
        return
    d100 = Random(f"{stage.table.seed}:{matter}").randint(1, 100)
    is_so = d100 <= chance
    stage.mark("oracle", matter, "yes" if is_so != is_denied else "no")
    is_close = chance - NEAR < d100 <= chance + NEAR
    stage.tell("oracle", "oracle.rolled", is_so=is_so, is_close=is_close, d100=d100, chance=chance)
    if d100 % 11 == 0 and any(_complications(stage)):
        yield from _complicate(stage)


def complication(stage: Stage) -> Move:
    if not any(_complications(stage)):
        raise SuasionError("all that can go wrong just now has. Play on, and ask again.")
    return stage.offer("complication", Phrase("complication"), partial(_complicate, stage))


def _complicate(stage: Stage) -> Scene[None]:
    """First a kind, so that a large cast does not crowd out the storylines."""
    found, rng = list(_complications(stage)), stage.table.rng
    kind = rng.choice(sorted({kind for kind, _, _ in found}))
    _, who, scene = rng.choice([each for each in found if each[0] == kind])
    stage.mark("complicated", kind, who)
    yield from scene()


def _complications(stage: Stage) -> Iterator[tuple[str, str, Callable[[], Scene[None]]]]:
    """Each kind befalls each person once in an evening."""
    return (each for each in _possible(stage) if not stage.is_marked("complicated", *each[:2]))


def _possible(stage: Stage) -> Iterator[tuple[str, str, Callable[[], Scene[None]]]]:
    world, here = stage.world, stage.place_of(stage.player)
    acts, cast = list(open_acts(stage)), [n for n in stage.cast if stage.known.has_heard_of(n)]
    needed = {act.by for _, act in acts if not act.wanted_by}
    for name, act in acts:
        if act.by == stage.player and (who := act.wanted_by) and will_try(stage, name, act, who):
            yield "scheme", who, partial(scheme, stage, name, act, who)
    for who in cast:
        for aim in aims_of(world, who) if can_act(world, who) else ():
            deed, is_due = aim.goal.deed, conditions.is_open(world, aim.terms, who)
            is_apt = aim.of in ("", stage.player) and aim.toward != stage.player and is_due
            if deed and is_apt and not stage.is_marked("asked", who, stage.player, deed):
                yield (
                    "aim",
                    who,
                    partial(_in_story, stage, aim.story, visit(stage, who, stage.player, deed)),
                )
        elsewhere = [p for p in stage.places.values() if p not in (here, stage.place_of(who))]
        if who in needed and elsewhere and world.setting.scenario:
            yield "leaves", who, partial(_called_away, stage, who, elsewhere)
        elif world.setting.scenario and not stage.is_with_player(who):
            yield "arrives", who, partial(_walks_in, stage, who)
        if who in needed and who in stage.sitting.felt:
            yield "sours", who, partial(_sours, stage, who)


def _in_story(stage: Stage, storyline: str, scene: Scene[None]) -> Scene[None]:
    before, stage.table.storyline = stage.table.storyline, storyline
    try:
        yield from scene
    finally:
        stage.table.storyline = before


def _called_away(stage: Stage, who: str, places: list[str]) -> Scene[None]:
    stage.move(who, place := stage.table.rng.choice(places))
    stage.tell("happening", "oracle.leaves", who=who, place=Quote(place))
    yield from ()


def _walks_in(stage: Stage, who: str) -> Scene[None]:
    stage.move(who, stage.place_of(stage.player))
    stage.tell("happening", "oracle.arrives", who=who)
    portray(stage, who, is_named=True)
    yield from ()


def _sours(stage: Stage, who: str) -> Scene[None]:
    stage.tell("happening", "oracle.sours", who=who)
    cool(stage, who, WARNED)
    yield from ()
