# Templates that any world may name in `like:`. A world's own template of the same name wins.
commoner:
  attributes: {wits: 1-3}
  willpower: 2-6
  virtues: {compassion: 1-3, conviction: 1-4, temperance: 1-3, valor: 1-3}
agitator:
  attributes: {charisma: 3-4, manipulation: 2-4, perception: 2-3, wits: 2-4}
  abilities: {performance: 3-4, presence: 2-3, socialize: 1-2, awareness: 1-2, integrity: 1-3}
  willpower: 5-7
  virtues: {compassion: 1-3, conviction: 3-5, temperance: 1-2, valor: 2-4}
  level: 2-4
clerk:
  attributes: {manipulation: 2-3, perception: 3-4, intelligence: 3-4, wits: 2-3}
  abilities: {bureaucracy: 2-4, linguistics: 3-4, investigation: 2-3, socialize: 1-2}
  willpower: 3-5
  virtues: {compassion: 1-3, conviction: 2-3, temperance: 2-4, valor: 1-2}
guard:
  attributes: {charisma: 2-3, perception: 3-4, wits: 2-3}
  abilities: {intimidation: 2-3, presence: 2-3, investigation: 2-4, awareness: 2-3}
  willpower: 4-6
  virtues: {compassion: 1-3, conviction: 2-4, temperance: 1-3, valor: 3-4}
  level: 1-4
host:
  attributes: {charisma: 3-4, appearance: 2-4, perception: 3-4, wits: 2-3}
  abilities: {socialize: 3-4, presence: 1-3, performance: 1-2, awareness: 2-3}
  willpower: 4-6
  virtues: {compassion: 2-4, conviction: 2-3, temperance: 1-3, valor: 1-3}
laborer:
  attributes: {charisma: 2-3, wits: 2-3, strength: 3-4}
  abilities: {presence: 1-3, awareness: 1-2, integrity: 1-2}
  willpower: 3-6
  virtues: {compassion: 2-4, conviction: 2-4, temperance: 1-3, valor: 2-4}
merchant:
  attributes: {charisma: 2-4, manipulation: 3-4, perception: 2-4, intelligence: 3, wits: 3-4}
  abilities: {socialize: 2-4, presence: 2-3, linguistics: 1-3, investigation: 1-3, bureaucracy: 2-3}
  willpower: 4-7
  virtues: {compassion: 1-2, conviction: 2-4, temperance: 2-4, valor: 1-3}
  influence: 0-2
  level: 2-4
noble:
  attributes: {charisma: 2-4, manipulation: 3-4, appearance: 3-4, intelligence: 2-3, wits: 2-3}
  abilities: {etiquette: 3-4, presence: 2-3, socialize: 2-3, linguistics: 3-4}
  willpower: 5-7
  virtues: {compassion: 1-3, conviction: 2-4, temperance: 1-3, valor: 2-3}
  influence: 1-3
  level: 3-6
priest:
  attributes: {charisma: 3-4, perception: 2-4, intelligence: 2-4, wits: 2-3}
  abilities: {performance: 2-4, presence: 2-3, linguistics: 2-3, awareness: 1-3, integrity: 2-3}
  willpower: 5-7
  virtues: {compassion: 3-5, conviction: 3-4, temperance: 2-4, valor: 1-3}
  level: 1-4
rogue:
  attributes: {manipulation: 3-5, perception: 3-4, wits: 3-4}
  abilities: {subterfuge: 2-4, socialize: 2-4, investigation: 2-4, stealth: 2-3}
  willpower: 3-6
  virtues: {compassion: 1-3, conviction: 2-3, temperance: 1-2, valor: 2-3}
  audience: underworld
scholar:
  attributes: {perception: 3-4, intelligence: 4-5, wits: 2-4}
  abilities: {linguistics: 3-5, investigation: 2-4, lore: 3-4, presence: 0-2}
  willpower: 4-6
  virtues: {compassion: 2-3, conviction: 2-4, temperance: 3-4, valor: 1-2}
