"""How two who bargain stand toward each other, and the weapon that fear makes."""

from ...rules.parley import Footing
from ..graph.bargain import Bargain
from ..graph.cast import Cast
from ..graph.ties import Trait
from ..graph.word import broken, bullying, credence
from ..knowledge.disguises import taken_for
from ..sheets.deed import Deed


def fear_of(cast: Cast, who: str, other: str, threat: Deed | None = None) -> int:
    """A character's Valor, if it fears the other, a faction of theirs, or what they threaten."""
    named = [taken_for(cast, who, other), *(act.node for act in (threat.acts if threat else ()))]
    for name in named:
        for node in () if name == who else cast.stands_for(name, who):
            if cast.get(Trait, who, node, "failing valor"):
                return cast.sheet(who).virtue("valor")
    return 0


def threat_over(cast: Cast, actor: str, target: str) -> Deed | None:
    for bargain in cast.out(Bargain, actor):
        if bargain.toward == target and bargain.terms.threat:
            return bargain.terms.threat
    return None


def fear_dice(cast: Cast, actor: str, target: str) -> int:
    """House: a fear is a weapon only while a threat lies on the table."""
    threat = threat_over(cast, actor, target)
    return fear_of(cast, target, actor, threat) if threat else 0


def footing(cast: Cast, who: str, other: str) -> Footing:
    cast = cast.own(who)
    face = taken_for(cast, who, other)
    return Footing(
        cast.regard(who, face),
        round(100 * credence(cast, who, face, "promise")),
        fear_of(cast, who, other, threat_over(cast, other, who)),
        bullying(cast, who, face),
        broken(cast, who, face),
    )
