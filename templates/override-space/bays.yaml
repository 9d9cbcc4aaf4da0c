blocks:
  - when: unit.bays
    step: "3"
    title: Fire
    hint: "{{ unit.guns.scale_hint }}"
    gun_table:
      arcs: unit.guns.arcs
      heads: unit.guns.heads
      budget: unit.guns.budget
  - {when: not unit.bays, text: {says: Unarmed, size: 9pt, color: muted}}
