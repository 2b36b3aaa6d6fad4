import click

from ...rules.errors import SuasionError
from ...table.engine.saved import Outdated
from ...table.engine.steps import Outcome
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, witnessed=False)
@click.option("--drop", is_flag=True, help="Forget the scene instead.")
def command(sitting: TableCommand, drop: bool) -> object:
    """Go on with the last scene that was broken off at a question.

    The dice fall as they would have, unless you give a seed.
    """
    campaign, action, table = sitting.campaign, sitting.action, sitting.table
    assert campaign and action
    if not (kept := campaign.kept()):
        raise SuasionError(f"{campaign.path} has no scene that was broken off.")
    if drop:
        campaign.forget_scene()
        sitting.lines.append(f"Dropped: {kept.title}")
        return {"title": kept.title}
    try:
        running = action.take_up(kept)
    except Outdated as error:
        raise SuasionError(
            f"{kept.title}: {error} Undo what came after it, or play it afresh."
        ) from None
    if (seed := click.get_current_context().params["seed"]) is not None:
        table.rng.seed(seed)
    result = running.finish(sitting.seat)
    if isinstance(result, Outcome):
        sitting.lines.append(str(result))
    return {"title": kept.title, "result": result}
