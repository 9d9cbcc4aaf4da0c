blocks:
  - title: Thrust vectors, facing and fuel · in pencil
    columns:
      - width: 29mm
        blocks:
          - icon: {art: override-space/vectors.svg, height: 26mm}
      - blocks:
          - stats: {figures: {Facing: "''", Fuel left: sheet.fuel_left | figure}}
          - stats: {figures: {Heat: "''", Native SI left: sheet.si_left | figure}}
  - when: sheet.station_keeping
    blocks:
      - boxes: {label: Station-keeping thrust, count: sheet.station_keeping}
      - text: {says: "One box a turn, kept until it is spent. A turn that changes facing adds none.", size: 7.5pt, color: muted}
  - when: unit.thrust is none
    text: {says: "A station may turn, but keeps its place on the map.", size: 7.5pt, color: muted}
