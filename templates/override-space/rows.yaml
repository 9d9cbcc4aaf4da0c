# A fighter's or a Small Craft's weapons.
blocks:
  - {when: not unit.weapons, text: {says: Unarmed, size: 9pt, color: muted}}
  - step: "3"
    title: Fire
    hint: "{{ unit.guns.scale_hint }}"
    blocks:
      - gun_table: {arcs: unit.guns.arcs, heads: unit.guns.heads, budget: unit.guns.budget, size: 8pt, tallest_whole: 40mm}
      - {include: override/heat.yaml, with: {steps: sheet.heat_scale, hint: unit.heat_rule}, when: unit.weapons or sheet.heat}
