blocks:
  - diagram:
      art: art/{{ unit.art }}.svg
      zones: unit.zones
      parts: unit.art_parts
      round: Armor
      square: Structure
      caption: "{{ unit.special_armor }}"
