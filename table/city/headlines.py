"""The few happenings of a draft that a GM should read, by storyline."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from attrs import evolve

from ...agents.new_aims import aim_kinds
from ...npcs.graph.aims import WRITTEN
from ...npcs.graph.holds import tied_to
from ...npcs.graph.storyline import Storyline
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import names_in
from ...npcs.world import World
from ..consequences.events import AimEnded
from .happening import NOTABLE, Happening

HEADLINES_A_WEEK = 10
USUAL_HEADLINES = 7
FEWEST_HEADLINES = 3
MOST_HEADLINES = 40
WORTH_READING, WORTH_A_LINE = 6, 3.5
"""The interest that makes a headline, and that will do while there are fewer than usual."""
ALIKE = 3
"""Interest lost for each headline of the same pattern, in a week."""
BY_AIM = {"agenda": 4, "want": 1.5, "fortune": -5, "rise": -5, "livelihood": -4, "devotion": -3}
"""Interest gained by a step toward such an aim. What the GM wrote comes first."""
TALK = ("sound", "dig", "pump", "court", "gossip", "verify")
STIRRING = 2.6
"""The weight of a rally that moves 3% of its crowd."""
CROWDED = 3
"""Headlines of one storyline in a week, before others are preferred."""


def near_the_party(world: World) -> set[str]:
    return {name for each in world.players() for name in (each, *tied_to(world, each))}


def story_told(world: World, happening: Happening) -> str:
    """A storyline that is over in one event needs no heading, unless it is on an agenda."""
    story = world.get(Storyline, key=happening.storyline or "")
    is_slight = happening.serves != "agenda" and _is_turn(happening)
    return story.id if story and (story.events > 1 or not is_slight) else ""


def headings(world: World, picked: Sequence[Happening]) -> set[str]:
    """The storylines that get one. Nor does one that comes and goes in a single headline,
    or whose headlines are only late echoes, which its title would misdescribe.
    """
    counts, found = Counter(each.storyline for each in picked), set()
    for each in picked:
        if story := world.get(Storyline, key=story_told(world, each)):
            is_brief = counts[story.id] == 1 and each.day - story.began < 7 and _is_turn(each)
            is_echo = not (each.serves or _is_turn(each) or each.day - story.began < 7)
            is_echo = is_echo and not {*names_in(story.title)} <= {*names_in(each.says)}
            if each.serves == "agenda" or each.is_grave or not (is_brief or is_echo):
                found.add(story.id)
    return found


def _is_turn(happening: Happening) -> bool:
    return any(isinstance(event, AimEnded) for event in happening.events)


def interest(happening: Happening, story: str, near: set[str]) -> float:
    """A lasting change counts for most, then a turning point, then nearness to the party."""
    weights = [each.weight for each in happening.altered]
    lasting = 2 + weights[0] + min(2, sum(weights[1:]) / 4) if weights else 0
    is_near = not near.isdisjoint((happening.actor, happening.target))
    in_story = 2 + 3 * _is_turn(happening) if story else 1 if happening.storyline else -1
    by_aim = BY_AIM.get(happening.serves, 0) * min(1, happening.weight / 3)
    return happening.weight / 2 + lasting + in_story + is_near + by_aim


def _is_by_the_way(happening: Happening) -> bool:
    """Comings and goings, wishes taken up or dropped, idle talk, and how people take things."""
    if happening.kind in TALK and happening.weight < NOTABLE and not happening.altered:
        return True
    if happening.kind == "rally" and happening.weight < STIRRING and not happening.altered:
        return True
    is_aside = happening.kind in ("journey", "quit") and happening.serves not in WRITTEN
    is_a_whim = happening.kind == "turn" and happening.serves in aim_kinds("idleness")
    return is_aside or (is_a_whim and not happening.follows) or happening.reaction is not None


def with_answers(happenings: Sequence[Happening], headlines: int) -> list[Happening]:
    """Each reaction is told with the headline that it follows from."""
    told = [each for each in happenings if each.number <= headlines]
    answers: defaultdict[int, dict[tuple[str, str], list[str]]] = defaultdict(dict)
    for each in happenings:
        if reaction := each.reaction:
            causes = [h for h in told if h.number in each.follows] or [
                h
                for h in told
                if h.day <= each.day and h.storyline and h.storyline == each.storyline
                if h.weight >= NOTABLE and reaction.culprit in names_in(h.says)
                # Nobody resents their own deed, or blames its victim for it.
                if reaction.who not in (h.actor, h.faction)
                if not (h.kind == "do" and h.target == reaction.culprit)
            ]
            if cause := max(causes, key=lambda h: h.weight, default=None):
                answer = reaction.key, reaction.culprit
                answers[cause.number].setdefault(answer, []).append(reaction.who)

    def worded(number: int) -> tuple[Phrase, ...]:
        found = []
        for (key, culprit), names in answers[number].items():
            # That those who swear revenge are enemies goes without saying.
            sworn = answers[number].get(("revenge", culprit), ()) if key == "valor" else ()
            if who := tuple(name for name in dict.fromkeys(names) if name not in sworn):
                found.append(Phrase(f"answer.{key}", who=who, culprit=culprit))
        return tuple(found)

    return [evolve(h, answers=worded(h.number)) if h.number in answers else h for h in happenings]


def pick(world: World, happenings: Sequence[Happening], days: int) -> list[Happening]:
    """In the order of reading. What is grave is never left out, nor a rumor that needs a veto."""
    weeks: float = max(1, days / 7) ** 0.5
    room = min(MOST_HEADLINES, round(HEADLINES_A_WEEK * weeks))
    played = [each for each in happenings if not each.is_held and each.weight + len(each.altered)]
    picked = [each for each in played if each.is_grave or each.kind == "rumor"]
    stale = _stale(played) | {each.number for each in (*picked, *filter(_is_by_the_way, played))}
    near, told_in = near_the_party(world), {h.number: story_told(world, h) for h in played}
    worth = {h.number: interest(h, told_in[h.number], near) for h in played}
    left = sorted((h for h in played if h.number not in stale), key=lambda h: -worth[h.number])
    del left[8 * room :]
    patterns = Counter(each.pattern for each in picked)
    stories = Counter(each.storyline for each in picked)
    causes = {number for each in picked for number in each.follows}

    def merit(each: Happening) -> float:
        told = stories[each.storyline] / weeks if each.storyline else 0
        company = 0 if not told else 1 if told < CROWDED else CROWDED - 1 - told
        alike = ALIKE * patterns[each.pattern] / weeks
        return worth[each.number] + company + 2 * (each.number in causes) - alike

    while left and len(picked) < room:
        best = max(left, key=merit)
        bar = WORTH_READING if len(picked) >= USUAL_HEADLINES * weeks else WORTH_A_LINE
        if merit(best) < bar and len(picked) >= FEWEST_HEADLINES:
            break
        left = [each for each in left if each.says != best.says]
        picked.append(best)
        patterns[best.pattern] += 1
        stories[best.storyline] += 1
        causes.update(best.follows)
    return _in_order(picked, worth, headings(world, picked))


def _stale(happenings: Sequence[Happening]) -> set[int]:
    """Of a clock that is filling, only the latest reading is news."""
    readings = [each for each in happenings if each.kind in ("lean", "rally")]
    last = {(h.kind, h.faction or h.actor, h.target): h.number for h in readings}
    return {each.number for each in readings if not each.altered} - {*last.values()}


def _in_order(
    picked: list[Happening], worth: dict[int, float], headed: set[str]
) -> list[Happening]:
    """What is grave, then agendas, then other storylines by interest, then what stands alone."""
    groups: defaultdict[str, list[Happening]] = defaultdict(list)
    for each in sorted(picked, key=lambda each: each.number):
        story = each.storyline or ""
        groups[story if story in headed else "grave" * each.is_grave].append(each)

    def rank(story: str) -> tuple[bool, bool, bool, float]:
        best = max(worth[each.number] for each in groups[story]) + len(groups[story])
        is_agenda = any(each.serves == "agenda" for each in groups[story])
        return not any(each.is_grave for each in groups[story]), not story, not is_agenda, -best

    return [each for story in sorted(groups, key=rank) for each in groups[story]]
