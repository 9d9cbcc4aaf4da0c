# DropShips and Small Craft in a ground action. The heavier the armor, the more room the diagram takes.
size: sheet
accent: override
spacing: 0.65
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
                  square: "{{ unit.structure_label }}"
                  caption: "{{ unit.special_armor }}"
              - blocks: &remarks
                  - title: Carried
                    text: {rows: unit.carried, says: "{{ row }}"}
                  - include: override/remarks.yaml
              - blocks: &rules
                  - title: Rules
                    text: {rows: unit.front.rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt}
                  - include: override/own-rules.yaml
      - when: most > 110
        blocks:
          - include: override/figures.yaml
          - silhouette: {<<: *diagram, height: "0"}
          - blocks: *remarks
          - include: override/tracks.yaml
          - include: override/weapons.yaml
          - blocks: *rules
footer:
  - include: override/foot.yaml
