"""Whether a claim is so, and who is in a position to say."""

from collections.abc import Collection

from ...rules.words import folded
from ..graph.aims import Aim
from ..graph.beliefs import Belief, edge_of
from ..graph.cast import Cast
from ..graph.ties import Debt, Knowable, Mask, Membership, Possession, Secret, Trait
from ..graph.town_facts import News
from ..sheets.claim import FEELINGS, Claim


def wearer_of(cast: Cast, face: str) -> str:
    """The character behind a name, or nothing if there is none now."""
    if cast.is_character(face):
        return face
    return next((mask.who for mask in cast.into(Mask, face)), "")


def shows(cast: Cast, claim: Claim, knower: str = "") -> bool | None:
    """What the facts say of a claim, if anything. With a `knower`, only those that it knows."""
    found = _found(cast, claim, knower)
    return None if found is None else found != claim.is_denial


def truth(cast: Cast, claim: Claim, liar: str = "") -> bool:
    """Where the graph cannot say, as of free words, a claim is true unless someone made it up."""
    if (found := shows(cast, claim)) is not None:
        return found
    return not liar if is_open(claim) else claim.is_denial


def is_open(claim: Claim) -> bool:
    """It may be so without being in the graph."""
    return claim.kind in ("words", "involves") or (claim.kind == "secret" and bool(claim.words))


def is_true(cast: Cast, belief: Belief) -> bool:
    return truth(cast, belief.claim, belief.liar)


def is_firsthand(cast: Cast, who: str, claim: Claim) -> bool:
    """Whether a character could not be mistaken about this."""
    if claim.asked:
        return claim.act == claim.asked.act
    if not claim.who or who == wearer_of(cast, claim.who):
        return bool(claim.who)
    match claim.kind:
        case "member":
            place = cast.get(Membership, claim.who, claim.toward)
            is_fellow = cast.get(Membership, who, claim.toward) is not None
            # A secret member may be secret from its fellows too.
            return is_fellow and (not place or cast.knows(who, place.known_by))
        case "item":
            return claim.words in cast.sheet(who).items
        case "place" | "status":
            here = cast.sheet(who).at
            there = cast.sheet(claim.who) if cast.is_character(claim.who) else None
            is_together = there is not None and there.at == here and there.status == "free"
            return bool(here) and (is_together or here == claim.words)
        case "debt":
            return who == claim.toward
        case "deed":
            # Harm can be done behind one's back, so the victim is sure only of what it knows of.
            return who == claim.toward and _found(cast, claim, who) is True
    return False


def grounds(cast: Cast, who: str, claim: Claim) -> Belief | None:
    """Where a character had this from, if it did. What it believes comes first."""
    heard = (b for b in cast.out(Belief, who) if b.claim == claim and b.found != "false")
    return max(heard, key=lambda each: each.is_held, default=None)


def heard_from(cast: Cast, who: str, source: str, claim: Claim) -> Belief | None:
    return cast.current(Belief.held_by(who, claim, source))


def liar_behind(cast: Cast, speaker: str, face: str, claim: Claim, is_lie: bool) -> str:
    """One who passes on a lie in good faith is no liar, though it is still a lie."""
    return face if is_lie else had.liar if (had := grounds(cast, speaker, claim)) else ""


def is_lying(cast: Cast, speaker: str, claim: Claim) -> bool:
    """A lie is what the speaker has no grounds for.

    Ruling: an NPC who says what is so is taken to know it. For a player's character that would
    tell the player the truth, so it goes by what it knows.
    """
    held = [each.claim for each in cast.out(Belief, speaker) if each.is_held]
    if claim in held or any(each.rules_out(claim) for each in held):
        return claim not in held
    if is_firsthand(cast, speaker, claim) and not is_open(claim):
        return not truth(cast, claim)
    if (known := shows(cast, claim, speaker)) is not None:
        return not known
    if claim.is_denial or claim.kind == "words" or grounds(cast, speaker, claim):
        return False
    return cast.sheet(speaker).pc or not shows(cast, claim)


def _found(cast: Cast, claim: Claim, knower: str) -> bool | None:
    """Of the claim with any denial left off: True if it is there, False if its contrary is."""

    def is_known(known_by: Collection[str]) -> bool:
        return knower in ("", wearer_of(cast, claim.who)) or cast.knows(knower, known_by)

    if claim.asked:
        acts = (a.node for a in claim.asked.acts if a.verb == claim.how)
        faces = (n for node in acts for n in (node, *cast.factions(node, knower or None)))
        return claim.toward in faces or None
    edge = edge_of(claim)
    there = edge and cast.current(edge)
    news = claim.like and cast.get(News, claim.who, claim.toward, claim.how)
    is_like = not claim.like or (isinstance(news, News) and news.like == claim.like)
    if isinstance(there, Knowable) and is_known(there.known_by) and is_like:
        return True
    if isinstance(there, Debt) and knower in ("", claim.who, claim.toward):
        return True
    if claim.kind in ("secret", "deed"):
        secrets = (each for each in cast.out(Secret, claim.who) if is_known(each.known_by))
        return any(_tells(each, claim) for each in secrets) or None
    if claim.kind == "feeling":
        felt = (t for t in cast.between(Trait, claim.who, claim.toward) if is_known(t.known_by))
        regard = FEELINGS[claim.how].regard
        return False if any(trait.stance.regard * regard < 0 for trait in felt) else None
    if not cast.is_character(claim.who):
        return None
    sheet = cast.sheet(claim.who)
    if claim.kind == "intent":
        drives = [each.act for each in sheet.motivations if is_known(each.known_by)]
        if is_known(()):
            drives += [want.act for want in sheet.wants]
            goals = (aim.goal for aim in cast.out(Aim, claim.who) if not aim.ending)
            drives += [goal.deed.act for goal in goals if goal.deed]
        for side in cast.every_faction():
            if side.leader == claim.who and is_known((side.name,)):
                drives += [item.goal.deed.act for item in side.agenda if item.goal.deed]
        return claim.act in drives or None
    if claim.kind == "item":
        if claim.words in sheet.items and is_known(()):
            return True
        held = (each for each in cast.every(Possession) if each.item == claim.words)
        return False if any(cast.knows(knower, each.known_by) for each in held) else None
    if claim.kind == "status":
        return sheet.status == claim.how
    if claim.kind == "place" and sheet.at and (sheet.status != "captive" or is_known(())):
        return folded(sheet.at) == folded(claim.words)
    return None


def _tells(secret: Secret, claim: Claim) -> bool:
    if claim.kind == "deed":
        deed = secret.deed
        return bool(deed and claim.act in deed.acts and claim.like in ("", deed.like))
    return folded(claim.words.rstrip(".")) in ("", folded(secret.text.rstrip(".")))
