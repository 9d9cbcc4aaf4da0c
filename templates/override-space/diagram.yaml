blocks:
  - diagram:
      art: art/{{ unit.art }}.svg
      zones: unit.zones
      parts: "['heavy'] if step else []"
      height: "{{ heights[step] }}mm"
      round: Armor
      square: Structural integrity
      caption: "{{ sheet.special_armor }}"
