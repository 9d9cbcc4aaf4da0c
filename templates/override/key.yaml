cards:
  - title: A ’Mech’s card
    unit: {kind: unit, design: Reeve RVE-4M, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - {at: Gunnery, name: Skills, says: Start from Gunnery to find the number that a shot needs.}
      - {at: TMM, name: TMM, says: Add this to the number needed to hit the ’Mech.}
terms:
  Pip: One circle or square of armor or structure.
