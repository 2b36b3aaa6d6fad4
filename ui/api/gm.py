"""The GM's calls. To serve one more operation, add its name."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import Between
from ...table import operations as ops
from ...table.engine.steps import Scene
from ...table.engine.table import Table
from ...table.operations import Campaign, Session
from ...table.operations.signatures import Help
from ..digest import as_data
from .calls import Stale
from .replies import Reply, StepId, Typed, answered, introduced, pending_for, staged

SERVED = """
    ask sway demand duel debate attack cash council claim verify read react tempt change
    settle_tasks prepare warn sway_crowd read_crowd crowd_reaction meet_member end
    deed say expose reserve award train play_hook put_off_hooks dismiss_hooks lift_vetoes
    entries entry add_entry edit_entry
    add_character set_trait rename retire undo redo discard_draft
    show show_town beliefs tasks_of hooks vetoes storylines factions census reach linchpins
    camps log recap ask_odds sway_odds duel_odds debate_odds claim_odds reaction_odds council_odds
    forecast
"""
MOST_DAYS = 365


def overview(session: Session) -> dict[str, Any]:
    """Start here: the date, who there is, what is coming for the party, and any pending step."""
    world, names = session.world, session.world.names()
    return {
        "title": world.setting.title,
        "day": world.calendar.day,
        "date": world.setting.calendar.day(world.calendar.day),
        "party": session.party,
        "people": introduced(world, names),
        "factions": [each.name for each in ops.factions(world)],
        "crowds": [each.name for each in world.setting.crowds],
        "hooks": ops.hooks(world),
        "pending": pending_for(session),
    }


def pending(session: Session) -> Reply:
    """The scene under way, or the one just ended, from its start."""
    return staged(session) if session.is_on_stage else Reply()


def answer(session: Session, step: StepId, answer: Typed = "") -> Reply:
    """Answer the pending step, and play on. With no answer, the suggestion is taken."""
    return answered(session, step, answer)


def step_back(session: Session) -> Reply:
    """Take back the last answer. The dice will fall as they did."""
    session.step_back()
    return staged(session)


def drop_scene(session: Session) -> None:
    """Take back the whole of the scene under way."""
    if not session.step:
        raise SuasionError("no scene is under way. undo takes back one that has ended.")
    session.clear_stage()


def run(
    campaign: Campaign,
    days: Annotated[int | None, Between(1, MOST_DAYS), Help("7, or as last drafted.")] = None,
    *,
    veto: Annotated[Sequence[int], Help("Drop these events, and what follows from them.")] = (),
    restore: Annotated[Sequence[int], Help("Take back these vetoes.")] = (),
    lift: Annotated[Sequence[int], Help("Take back these of `kept_vetoes`.")] = (),
    why: Annotated[Sequence[int], Help("Explain these events.")] = (),
    accept: Annotated[bool, Help("Save the days, as one action.")] = False,
    policies: Any = None,
) -> dict[str, Any]:
    """Draft days in which the town acts by itself. They happen only once they are accepted.

    The draft and its vetoes are kept, so look first, and then call again to veto or accept.
    The `events` go by `number`, headlines first. Sort them by `day` for the order of time.
    """
    kept = ops.kept_draft(campaign)
    if kept and kept.head != campaign.head and (veto or restore or why):
        raise Stale("the campaign has changed, and the numbers with it. Draft the days again.")
    days = days or (kept.days if kept else 7)
    draft = ops.draft_days(campaign, days, lift=lift, policies=policies)
    if restore:
        draft.restore(*restore)
    if veto:
        draft.veto(*veto)
    data = as_data(draft) | {"accepted": accept, "why": {n: draft.why(n) for n in why}}
    (ops.accept_days if accept else ops.keep_draft)(campaign, draft)
    return data


def speak(table: Table, **speech: Any) -> Scene[ops.Reception]:
    """`speaker` calls on a crowd to do something, perhaps against a heckler."""
    return ops.speak(table, ops.plan_speech(table.world, **speech))


def speech_odds(world: World, **speech: Any) -> ops.SpeechOdds:
    """How much of a crowd a speech would win."""
    return ops.speech_odds(world, ops.plan_speech(world, **speech))


def support_history(world: World) -> list[dict[str, Any]]:
    """Each faction's share of each crowd, by day."""
    charts = ops.support_history(world).items()
    return [{"faction": who, "crowd": crowd, "days": days} for (who, crowd), days in charts]


def operations() -> list[Callable[..., Any]]:
    playing = (overview, pending, answer, step_back, drop_scene, run)
    crowds = (speak, speech_odds, support_history)
    return [*playing, *crowds, *(getattr(ops, name) for name in SERVED.split())]
