# How the damage in its rows is rolled. A crowded card leaves that to its back and the reference sheet.
blocks:
  - optional: true
    text: {rows: unit.front.notation, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.2pt, color: muted, layout: run_in}
