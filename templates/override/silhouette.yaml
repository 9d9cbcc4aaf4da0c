# A picture in art/ that you have edited takes the place of the silhouette that is built from parts.
blocks:
  - silhouette:
      build: unit.shape.build
      zones: unit.zones
      hints: unit.shape.hints
      initials: unit.shape.initials
      round: Armor
      square: "{{ unit.structure_label }}"
      roll: "{{ unit.shape.other_rolls }}"
      roll_means: "{{ unit.shape.other_rolls_mean }}"
      caption: "{{ unit.special_armor }}"
      art: art/{{ unit.art }}.svg
      parts: unit.art_parts
