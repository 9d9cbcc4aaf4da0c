# DropShips and Small Craft in a ground action. The heavier the armor, the more room the diagram takes.
size: sheet
accent: override
header:
  - include: override/heading.yaml
blocks:
  - include: override/figures.yaml
  - with: {most: unit.armor.values() | max}
    blocks:
      - when: most <= 110
        columns:
          - blocks:
              - diagram: &diagram
                  art: art/{{ unit.art }}.svg
                  zones: unit.zones
                  height: "{{ '100mm' if most <= 45 else '120mm' if most <= 65 else '160mm' }}"
                  round: Armor
                  square: Structure
                  caption: "{{ unit.special_armor }}"
          - width: 52mm
            blocks: &remarks
              - title: Carried
                text: {rows: unit.carried, says: "{{ row }}"}
              - include: override/remarks.yaml
      - when: most > 110
        blocks:
          - diagram: {<<: *diagram, height: "0"}
          - blocks: *remarks
  - include: override/tracks.yaml
  - include: override/weapons.yaml
  - include: override/own-rules.yaml
footer:
  - include: override/foot.yaml
