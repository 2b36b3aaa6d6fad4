factions: [Millers]
secrets:
  theft: {about: Wick, text: Wick took the flour., known_by: [Hale, Nell]}
crowds: [{name: Market, size: 300, like: commoner}]
characters:
  - name: Ros
    attributes: {charisma: 4, perception: 3}
    abilities: {presence: 4, socialize: 3}
    willpower: 6
  - {name: Tob, willpower: 8}
  - {name: Wick}
  - {name: Brute}
  - {name: Reeve}
  - name: Hale
    willpower: 9
    virtues: {compassion: 4, conviction: 3}
    attributes: {charisma: 4}
    abilities: {presence: 4}
    intimacies: [{toward: Wick, virtue: compassion}, {toward: Millers, virtue: conviction}]
    failings:
      - {toward: Brute, virtue: valor}
      - {toward: Market, virtue: valor}
      - {toward: ale, virtue: temperance}
      - {toward: Reeve, virtue: compassion}
    motivation: {act: help gleaners}
    paradigm: {name: Charity, demands: [help widows]}
  - {name: Nell, paradigm: {name: Silence, forbids: [betray Wick, confront Brute]}}
  - name: Stray
    willpower: 6
    lost: [paradigm]
    virtues: {temperance: 4, compassion: 3}
    intimacies: [{toward: Wick, virtue: compassion}]
    failings: [{toward: ale, virtue: temperance}]
  - {name: Spark, level: 2, personas: [Ember]}
  - {name: Diva, level: 10, reputation: {public: 12}}
  - name: Rival
    intimacies: [{toward: Diva, virtue: valor}]
    failings: [{toward: Diva, virtue: compassion}]
  - {name: Tyrant, side: evil, level: 10, scores: {charisma: 45}, reputation: {public: 6}}
  - name: Consort
    side: good
    virtues: {compassion: 3}
    intimacies: [{toward: Tyrant, virtue: compassion}]
