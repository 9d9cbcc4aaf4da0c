blocks:
  - title: Equipment
    text: {says: "{{ unit.equipment }}"}
  - text: {lead: "Also damaged:", says: "{{ unit.other_damage }}", size: 8pt}
  - text: {rows: unit.caveats, says: "{{ row }}", size: 7pt, color: muted}
  - title: On this card
    optional: true
    text: {rows: unit.legend, lead: "{{ row.term }}:", says: "{{ row.meaning }}", size: 7.5pt, color: muted}
