# DropShips and Small Craft in a ground action.
size: sheet
accent: override
header:
  - include: override/heading.yaml
blocks:
  - include: override/figures.yaml
  - columns:
      - blocks:
          - diagram:
              art: art/{{ unit.art }}.svg
              zones: unit.zones
              height: "{{ '95mm' if unit.armor.values() | max <= 70 else '150mm' }}"
              round: Armor
              square: Structure
              caption: "{{ unit.special_armor }}"
      - width: 52mm
        blocks:
          - title: Carried
            text: {rows: unit.carried, says: "{{ row }}"}
          - include: override/remarks.yaml
  - include: override/tracks.yaml
  - include: override/weapons.yaml
footer:
  - include: override/foot.yaml
