# A field battle in a forest. Try it: battle-assistant play examples/field-battle.yaml
# Ids, English names and German names all work: forest, Forest, Wald.
system: mighty-realms
campaign: Grenzlande
round: 2
territory: {name: Finsterforst, type: forest, river: true}

attacker:
  player: Ute
  faction: orcs-and-goblins
  points: 1250
  upgrades: [temple]
  artefact: golden-eye-of-tzeentch
defender:
  player: Jan
  faction: wood-elves
  points: 1000
  upgrades: [academy, stables]

# What was rolled and decided. Leave an answer out, and `play` names its key;
# with --auto it rolls the dice or takes the default instead.
answers:
  scenario: [3, 4]       # 7: Open Battle
  river: [2]             # across the short side, with one bridge or ford
  weather: [4, 6]        # 10: heavy rain
  sight: [3]             # 20 + 3 inches
  winds: [2]             # light and grey magic
  # The attacker's die, then the defender's. Jan's Academy adds 1, so 4 against 3
  # is a tie, and a second pair decides.
  first_turn: [4, 3, 2, 5]
  ending: played-out
  facts: {objective: defender}
