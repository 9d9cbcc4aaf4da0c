blocks:
  - title: "{{ 'Turn record · a station turns, but keeps its place' if unit.thrust is none else 'Turn record · thrust vectors, facing and fuel' }}"
    columns:
      - width: 19mm
        blocks:
          - icon: {art: override-space/vectors.svg, height: 19mm}
      - blocks:
          - table:
              rows: "[unit.fuel_left, none, none, none] if unit.lines | length < 12 else [unit.fuel_left, none, none]"
              size: 9pt
              columns:
                Turn: {blank: 8mm}
                Thrust: {blank: 8mm}
                Vectors: {heads: unit.directions, value: "[''] * 6", blank: 8mm, wrap: false, when: unit.thrust is not none}
                Facing: {blank: 8mm}
                Heat: {blank: 10mm}
                Fuel left: {value: row | figure, blank: 14mm}
          - when: unit.station_keeping
            boxes: {label: Station-keeping thrust built up, count: unit.station_keeping, note: "None is added in a turn that changes facing."}
