blocks:
  - step: "1"
    title: To hit
    hint: "{{ unit.back.to_hit_hint }}"
    ledger: {rows: unit.back.to_hit, lead: "{{ row.lead }}", says: "{{ row.text }}", figure: "{{ row.figure }}", size: 9.5pt, compact: true}
