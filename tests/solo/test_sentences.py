"""Plain sentences are taken for the move that is meant, or else asked about."""

from pathlib import Path

import yaml
from attrs import evolve

from suasion.npcs.graph.states import Setting
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.operations import start_game
from suasion.table.solo.cutting import PLEA
from suasion.table.solo.effects import Effects, apply
from suasion.table.solo.grammar import page_meant
from suasion.table.solo.grudges import wrong

HERE = Path(__file__).parent
KINDS = {
    "sway": ("sway", "persuade", "ask", "chat", "linger"),
    "debate": ("debate", "persuade"),
    "offer": ("offer", "bribe"),
    "request": ("request", "offer"),
    "want": ("request",),
    "claim": ("say",),
    "go": ("go", "talk"),
    "verify": ("check",),
}


def set_up(group):
    """The scenarios are kept as they were when the sentences were written."""
    name = group["world"]
    world = name if name == "town" else parse_world((HERE / "worlds" / f"{name}.yaml").read_text())
    game = start_game(world, group.get("player", ""), seed=1, save=False)
    stage, who = game.stage, group["with"]
    if words := group.get("evening"):
        game.do(next(each.key for each in game.situation().intentions if words in each.label))
        file = stage.world.setting
        plea = evolve(file.acts[PLEA], doubts={"duty": "Harbor Office"})
        stage.world.put(Setting(evolve(file, acts={PLEA: plea})))
    if how := group.get("wronged"):
        wrong(stage, who, how)
    stage.set(*group.get("set", ()))
    apply(stage, Effects(gives=tuple(group.get("has", ())), tells=tuple(group.get("knows", ()))))
    stage.move(game.player, stage.place_of(who))
    stage.amend(facing=who, heard=group.get("heard", {}))
    return game


def verdict(game, typed, meant):
    """`right`, `asked` or `wrong`. Of what cannot be done, to be asked is right."""
    meant, _, hearer = meant.partition(" @")
    kind, _, about = meant.partition(" ")
    if page := page_meant(typed):
        return "right" if page == kind else "wrong"
    try:
        move = game.meant(typed)
    except SuasionError:
        return "right" if kind == "none" else "asked"
    said = f"{move.key} {move.title} {move.note}".replace(" you:", f" {game.player}:").casefold()
    is_apt = move.kind in KINDS.get(kind, (kind,)) and all(w in said for w in about.lower().split())
    is_heard = kind in ("go", "talk", "speak") or move.people in (
        (),
        (hearer or game.situation().facing,),
    )
    if is_apt and is_heard:
        return "right"
    return "asked" if move.label == "Which do you mean?" else "wrong"


def verdicts(path=HERE / "sentences.yaml"):
    for group in yaml.safe_load(path.read_text()):
        game = set_up(group)
        for typed, meant in group["sentences"].items():
            yield typed, verdict(game, typed, meant)


def test_most_of_300_sentences_are_understood_and_none_is_taken_for_another_move():
    found = list(verdicts())
    assert [typed for typed, how in found if how == "wrong"] == []
    assert len(found) == 300 and sum(how == "right" for _, how in found) >= 285
