# A commander's figures and rules.
blocks:
  - include: common/warnings.yaml
  - columns:
      - blocks:
          - when: unit.renown
            stats:
              figures:
                Renown: unit.renown.points
                Rank: {value: unit.renown.title, when: unit.renown.title, scale: 0.8}
                Appeals: unit.renown.appeals
                Allowed: {value: unit.renown.allowance, when: unit.renown.allowance, scale: 0.8}
          - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, size: 7mm}
          - text: {says: "{{ unit.price }}"}
          - include: bfg/rules.yaml
      - width: 24mm
        blocks:
          - photo: {shows: picture, height: 24mm}
