"""What the seed decides and the player must work out: variants, questions, clues and guesses."""

from collections.abc import Iterator

from attrs import evolve

from ...npcs.sheets.scenario import Answer, Guess, Lead, Variant
from ...rules.words import folded
from .effects import apply
from .menu import Clue, Puzzle
from .stage import Stage


def draw(stage: Stage) -> None:
    """One variant, and one answer to each question, each without regard to the others."""
    scenario, rng = stage.scenario, stage.table.rng
    if scenario.variants:
        stage.mark("variant", rng.randrange(len(scenario.variants)))
    for question in scenario.questions:
        stage.set(folded(rng.choice(list(question.answers))))
    for variant in drawn(stage):
        for name, change in variant.secrets.items():
            if secret := stage.secret(name):
                known_by = secret.known_by if change.known_by is None else change.known_by
                stage.world.put(evolve(secret, known_by=known_by, text=change.text or secret.text))
        for who, personality in variant.personalities.items():
            stage.world.put_sheet(evolve(stage.world.sheet(who), personality=personality))
        apply(stage, variant)


def drawn(stage: Stage) -> list[Variant]:
    scenario = stage.scenario
    answers = [each for name, each in scenario.answers.items() if stage.is_set(name)]
    variants = enumerate(scenario.variants)
    return [*answers, *(each for number, each in variants if stage.is_marked("variant", number))]


def tellers(stage: Stage, name: str) -> tuple[str, ...]:
    return _moved(stage).get(folded(name), stage.scenario.leads[name].from_)


def _moved(stage: Stage) -> dict[str, tuple[str, ...]]:
    return {folded(name): by for each in drawn(stage) for name, by in each.tellers.items()}


def leads_from(stage: Stage, who: str) -> Iterator[tuple[str, Lead]]:
    """What someone has yet to tell."""
    moved = _moved(stage)
    for name, lead in stage.scenario.leads.items():
        is_theirs = who in moved.get(folded(name), lead.from_)
        if is_theirs and name not in stage.sitting.heard and stage.is_open(lead):
            yield name, lead


def is_ruled_out(stage: Stage, guess: Guess) -> bool:
    """Nobody makes the same mistake twice."""
    return bool(guess.supposes) and stage.is_marked("mistook", folded(guess.supposes))


def backfires(stage: Stage, guess: Guess) -> bool:
    """If it rests on a wrong answer, the player pays for that and gets nothing."""
    if not (answer := folded(guess.supposes)):
        return False
    stage.mark("staked", stage.sitting.moves)
    if stage.is_set(answer):
        stage.mark("proved", answer)
        return False
    stage.mark("mistook", answer)
    if guess.otherwise.text:
        stage.narrate(guess.otherwise.text)
    else:
        stage.note("mistaken")
    apply(stage, guess.otherwise)
    return True


def puzzles(stage: Stage) -> Iterator[Puzzle]:
    """Each question that has come up, with what has been heard of it and nothing of its answer."""
    for question in filter(stage.is_open, stage.scenario.questions):
        answers = {folded(name): each for name, each in question.answers.items()}
        proved = [name for name in answers if stage.is_marked("proved", name)]
        left = proved or [name for name in answers if not stage.is_marked("mistook", name)]
        labels = {name: _label(stage, each) for name, each in answers.items()}
        yield Puzzle(question.text, labels, tuple(left), tuple(_clues(stage, answers)))


def _label(stage: Stage, answer: Answer) -> str:
    return stage.name_of(answer.who) if answer.who else answer.text


def _clues(stage: Stage, answers: dict[str, Answer]) -> Iterator[Clue]:
    for name, who in stage.sitting.heard.items():
        lead = stage.scenario.leads[name]
        if cleared := tuple(each for each in map(folded, lead.rules_out) if each in answers):
            tested, caught = (stage.is_marked(what, folded(name)) for what in ("tested", "caught"))
            untried = (n for n in lead.checked_by if not stage.is_marked("checked", name, n))
            witnesses = () if tested else tuple(stage.name_of(n) for n in untried if n != who)
            teller = who and stage.name_of(who)
            yield Clue(name, lead.text, teller, cleared, witnesses, tested, caught)
