"""What an asker could say to make a deed look better to the one who is to do it."""

from collections.abc import Iterator

from attrs import evolve

from ..npcs.graph.cast import Cast
from ..npcs.graph.states import FactionSheet
from ..npcs.knowledge.disguises import taken_for
from ..npcs.knowledge.truth import heard_from
from ..npcs.sheets.claim import Claim
from ..npcs.sheets.deed import Deed
from ..npcs.terms.judging import judge
from ..rules.acts import Act


def pretexts(known: Cast, asker: str, target: str, deed: Deed) -> Iterator[Claim]:
    """True or not, each ties the deed to the target's own good, or to what it is known to feel."""
    face, judgement = taken_for(known, target, asker), judge(known, target, deed.acts)
    asked, node = Deed(deed.act, involves=deed.involves), deed.act.node
    for trait in judgement.against:
        # The plainest way past a scruple is to say that it does not apply.
        if node != target and trait.toward in known.factions(node, target):
            denial = Claim("member", node, trait.toward, is_denial=True)
            if not heard_from(known, target, face, denial):
                yield denial
    acts = [each.act for each in known.sheet(target).motivations if each.act]
    acts = [Act("help", target), *([] if judgement.for_motivation else acts)]
    for trait in known.traits(target):
        if trait.stance.regard and trait not in judgement.favored and trait.toward != face:
            verbs = trait.stance.favors
            acts.append(Act(deed.act.verb if deed.act.verb in verbs else verbs[0], trait.toward))
    for act in dict.fromkeys(acts):
        is_side = act.verb == deed.act.verb and known.get(FactionSheet, act.node)
        if is_side and known.is_character(node) and node != target:
            claim = Claim("member", node, act.node)
        else:
            claim = Claim("involves", toward=act.node, how=act.verb, asked=asked)
        is_plain = act.node == node or act in deed.acts or act.verb.endswith("do")
        if not (is_plain or act.is_passing_up or heard_from(known, target, face, claim)):
            yield claim


def as_claimed(deed: Deed, claim: Claim) -> Deed:
    """The deed as it would look to one who believed this."""
    if claim.is_denial:
        return deed
    if claim.kind == "member" and claim.who == deed.act.node:
        return evolve(deed, involves=(*deed.involves, Act(deed.act.verb, claim.toward)))
    return evolve(deed, involves=(*deed.involves, claim.act)) if claim.asked else deed
