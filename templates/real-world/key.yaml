cards:
  - title: A modern vehicle’s first card
    unit: {kind: unit, design: Lurcher IFV}
    labels:
      - {at: Gunnery, name: Skills, says: Write in the crew’s skills. Use them as in BattleTech.}
      - {at: Cruise hexes, name: Speed, says: The vehicle moves this many hexes at cruising speed or at flank speed.}
      - {at: Enemies add to hit, name: A small target, says: Anyone who shoots at it adds this to the number needed.}
      - {at: Lost, name: Lost weapons, says: Cross the box when a critical hit destroys the weapon.}
      - {at: Damage, name: Damage, says: A hit takes this much armor off a BattleTech target.}
      - {at: Penetration, name: Penetration, says: It sets the chance to pierce armor. The second card has the rolls.}
      - {at: Short/med./long, name: Range, says: "These are the last hexes of short, medium and long range."}
      - {at: shots, name: Ammunition, says: Cross one circle for each shot.}
      - {at: Smoke tubes, name: Things to track, says: "Cross a box when you fire a tube, reload, or take that critical hit."}
      - {at: Structure, name: Armor and structure, says: Each location gives its armor as a number. Cross a square for each point of structure lost.}
      - {at: Take a hit, name: Rolls to penetrate, says: Each column is a penetration or an amount of damage. The first page has a formula for any other figure. Each row is a location.}
terms:
  D100: Two ten-sided dice, read as tens and ones. 00 is 100.
  D6 and 2D6: One six-sided die, and the total of two.
  Penetrate: To pierce the armor. A shot that penetrates causes critical hits.
  Total Warfare: BattleTech’s main rulebook. Its damage and armor figures are larger than those on Override cards.
  Modern vehicle: One that has a card like this. Its armor is pierced, and never worn away.
