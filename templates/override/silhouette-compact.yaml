blocks:
  - silhouette:
      build: unit.shape.build
      zones: unit.zones
      hints: unit.shape.hints
      initials: unit.shape.initials
      caption: "{{ unit.special_armor }}"
