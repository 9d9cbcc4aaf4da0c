blocks:
  - title: Thrust vectors, facing and fuel · in pencil
    columns:
      - width: 29mm
        blocks:
          - icon: {art: override-space/vectors.svg, height: 26mm}
      - blocks:
          - stats: {figures: {Facing: unit.flight.facing, Fuel left: sheet.fuel_left | figure}}
          - stats: {figures: {Heat: sheet.heat | figure, Native SI left: sheet.si_left | figure}}
  - text: {lead: "Vectors:", says: "{{ unit.flight.listed }}", size: 8.5pt}
  - when: sheet.station_keeping
    blocks:
      - boxes: {label: Station-keeping thrust, count: sheet.station_keeping, key: "'station_keeping'", crossed: unit.condition.crossed("station_keeping")}
      - text: {says: "One box a turn, kept until it is spent. A turn that changes facing adds none.", size: 7.5pt, color: muted}
  - when: unit.thrust is none
    text: {says: "A station may turn, but keeps its place on the map.", size: 7.5pt, color: muted}
