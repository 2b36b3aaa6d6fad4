Renamed: "{was} is now {actor}."
Retold: "{says}"
retold: "[{words|verbatim}]"
Synced:
  file: "{subject} {change}."
  play: "{subject} stays as play left it."
sync:
  subject: "[{who}||The world]: [{label} {path}||{label}||{path}||sheet]"
  Trait: "{virtue|title} {kind|title} toward {toward}"
  Membership: "membership of {toward}"
  Bond: "bond ({kind}: {toward})"
  Mask: "persona {toward}"
  KnownFor: "known for [{verb} ]{toward}"
  Secret: "secret ({name})"
  Renown: "reputation ({audience})"
  added: added
  removed: removed
  changed: "{old} -> {new}"
  within: "{name}: {key} {change}"
  listed: "[{changes|semi}||is in a new order]"
  loses: "loses {value}"
  gains: "gains {value}"
choice.conflict: "{subject}: [set to {played}||destroyed{is_destroyed?}||changed] [on day {day}||in play], [set to {written}||removed{is_removed?}||edited] in the file."
choice.conflict.play: Keep what play did
choice.conflict.file: Take the file's
choice.renamed: "{other} is no longer in the file."
choice.renamed.to: "Renamed to {name}"
choice.renamed.retire: Gone from the story
