# DropShips and Small Craft in a ground action. The heavier the armor, the more room the diagram takes.
size: sheet
accent: override
largest_type: 10pt
header:
  - include: override/heading.yaml
blocks:
  - with: {most: unit.armor.values() | max}
    blocks:
      - when: most <= 110
        columns:
          - width: 98mm
            blocks:
              - include: override/figures.yaml
              - include: override/tracks.yaml
              - include: override/weapons.yaml
          - blocks:
              - silhouette: &diagram
                  build: unit.shape.build
                  art: art/{{ unit.art }}.svg
                  zones: unit.zones
                  height: "{{ '110mm' if most <= 45 else '135mm' if most <= 75 else '175mm' }}"
                  round: Armor
                  square: Structure
                  caption: "{{ unit.special_armor }}"
              - blocks: &remarks
                  - title: Carried
                    text: {rows: unit.carried, says: "{{ row }}"}
                  - include: override/remarks.yaml
              - include: override/own-rules.yaml
      - when: most > 110
        blocks:
          - include: override/figures.yaml
          - silhouette: {<<: *diagram, height: "0"}
          - blocks: *remarks
          - include: override/tracks.yaml
          - include: override/weapons.yaml
          - include: override/own-rules.yaml
footer:
  - include: override/foot.yaml
