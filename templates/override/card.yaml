# 'Mechs, vehicles and fighters.
accent: override
header:
  - include: override/heading.yaml
blocks:
  - columns:
      - width: 98mm
        blocks:
          - include: override/figures.yaml
          - include: override/weapons.yaml
          - include: override/remarks.yaml
        foot:
          - include: override/tracks.yaml
      - blocks:
          - diagram:
              art: art/{{ unit.art }}.svg
              zones: unit.zones
              parts: unit.art_parts
              round: Armor
              square: Structure
              caption: "{{ unit.special_armor }}"
footer:
  - include: override/foot.yaml
