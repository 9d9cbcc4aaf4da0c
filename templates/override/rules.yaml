# The rules that every card of a kind has, run together to leave room for its weapons.
blocks:
  - text: {rows: unit.front.rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.2pt, layout: run_in}
