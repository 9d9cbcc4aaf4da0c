blocks:
  - silhouette:
      build: unit.shape.build
      zones: unit.zones
      hints: unit.shape.hints
      caption: "{{ unit.special_armor }}"
