# A fighter's or a Small Craft's weapons.
blocks:
  - step: "3"
    title: Fire
    hint: "{{ unit.guns.scale_hint if unit.weapons else 'Unarmed' }}"
    blocks:
      - gun_table: {arcs: unit.guns.arcs, heads: unit.guns.heads, size: 8pt, tallest_whole: 40mm}
      - {include: override/heat.yaml, with: {steps: sheet.heat_scale, hint: unit.heat_hint}}
