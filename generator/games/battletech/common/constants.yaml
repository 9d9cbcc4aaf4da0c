# The figures that more than one BattleTech ruleset uses.

# Native figures are divided by these. Each ruleset's section of a house rules file may change them.
divisors: {damage: 3, heat: 5}
# Standard points in one capital point.
capital_point: 10
# The least MP for each TMM step from 1 up.
tmm_steps: [3, 5, 7, 10, 18]

# From heat 0 up. A fighter loses thrust where others lose move, and there is no TMM to lose in space.
heat_scale:
  - No effect
  - −2 {move}{tmm_loss}
  - Shots need; 1 more
  - Roll 8+ or; shut down
  - Roll 8+ or; ammo blows
  - Shut down,; no roll
short_heat_scale: [heat, "−2 {move}{tmm_loss}", need; +1, 8+ or; shut down, 8+ or; explode, shut; down]
tmm_loss: ; −1 TMM

# The kinds of armor that bear on play, and their names on a card.
special_armor:
  hardened: Hardened Armor
  ferro_lamellor: Ferro-Lam Armor
  reflective: Reflective Armor
  reactive: Reactive Armor
  ballistic_reinforced: Ballistic-Reinforced Armor
  stealth: Stealth Armor
  fire_resistant: Fire Resistant Armor
  mimetic: Mimetic Armor
  anti_penetrative_ablation: Anti-Penetrative Ablation Armor
  heat_dissipating: Heat-Dissipating Armor
  impact_resistant: Impact-Resistant Armor

