# Small Craft, DropShips, JumpShips, WarShips and stations.
size: sheet
accent: override-space
header:
  - include: override-space/heading.yaml
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - stats:
          figures:
            Thrust: sheet.thrust or none
            Native SI: unit.native_si
            Sinks (native): {value: unit.sinks ~ " (" ~ unit.dissipation ~ ")", when: unit.sinks is not none}
            Heat budget, native: {value: unit.dissipation, when: unit.sinks is none}
            All bays, native heat: {value: sheet.total_heat, when: unit.bays}
            Fuel: unit.fuel
            Target scale: unit.scale | capitalize
            "{{ unit.bv_label }}": unit.bv
      - include: override-space/state.yaml
      - include: override-space/hull.yaml
      - {include: override-space/bays.yaml, when: unit.bays is not none}
      - {include: override-space/rows.yaml, when: unit.bays is none}
      - include: override-space/details.yaml
      - include: override-space/legend.yaml
footer:
  - text:
      lead: "Range in hexes:"
      says: "{{ unit.sheet.hexes.items() | map('join', ' weapons ') | dotted }}"
      size: 7.5pt
  - include: override-space/foot.yaml
