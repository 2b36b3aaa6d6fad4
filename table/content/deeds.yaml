# Words for deeds that the world file gives no text for, by verb and by whom they are done to.
# They follow "to", and are meant to fit any setting. The narrator fills in {name}.
person:
  help:
    - "lend {name} money"
    - "speak up for {name}"
    - "settle a debt of {name}'s"
    - "give {name} an alibi"
    - "find work for {name}"
    - "introduce {name} to the right people"
    - "keep watch over {name}'s home"
    - "take {name}'s side in a quarrel"
  harm:
    - "spread a lie about {name}"
    - "call in {name}'s debts"
    - "inform on {name}"
    - "scare off {name}'s friends"
    - "steal {name}'s letters"
    - "wreck a deal of {name}'s"
    - "bring a false charge against {name}"
    - "shame {name} in public"
  betray: ["break a promise to {name}", "sell out {name}"]
  confront: ["have it out with {name}", "accuse {name} to their face"]
faction:
  help:
    - "give money to {name}"
    - "carry messages for {name}"
    - "lend {name} a meeting place"
    - "hide something for {name}"
    - "speak up for {name}"
    - "find recruits for {name}"
  harm:
    - "break up a meeting of {name}"
    - "denounce {name}"
    - "cut off supplies to {name}"
    - "forge a letter in the name of {name}"
    - "lure backers away from {name}"
  betray:
    - "give away the plans of {name}"
    - "hand over a list of who is in {name}"
    - "empty the coffers of {name}"
  confront: ["stand up to {name}", "demand answers from {name}"]
anything:
  do: ["indulge a taste for {name}"]
  pass up do: ["give up {name}"]
# What is asked of an informant, and of a go-between.
scene:
  pump: ["gossip about {name}"]
  enlist: ["act as go-between for {name}"]
