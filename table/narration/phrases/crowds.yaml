CalledOn: "{Actor} {actor:calls/call} on {target} to {goal}[, and {heckler} {heckler:heckles/heckle}]."
Spoke: "{won} of [the {size} who could{goal.destroy?}||{size}] will {goal}[, {before} of them as before]; {wavering} {wavering:wavers/waver}."
Rose: "It is carried: {actor} will {goal|plain}."
LookedOver: "{Actor} look {target} over. More are {outcome} than anything else."
ReadCrowd: "Among {target} ({bloc}), at least {finding}."
SwayedCrowd:
  success: "{Actor} {actor:wins/win} Sway over {reached} of {target}[, and {complied} {complied:agrees/agree} to {deed}||, but none will {deed}]."
  failure: "{Actor} {actor:works/work} on {target}, and {actor:gets/get} nowhere."
  botch: "{Actor} {actor:works/work} on {target}, and {actor:botches/botch}. It will be remembered for the rest of the story."
SteppedOut: "{Actor} {actor:steps/step} out from among {crowd}."

# What is true of one member, or of the number in `who`.
crowd:
  driven: "[{who} ]{who:is/are} driven by this: {aim|clause}"
  agreed: "has agreed to {goal}"
  wavering: "wavers over {speaker's} call to {goal}"
  swayed: "is under {actor's} Sway"
