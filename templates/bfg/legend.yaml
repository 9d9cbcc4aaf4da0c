# Takes `notes`: what is needed only before the battle.
blocks:
  - optional: true
    text: {rows: notes, lead: "{{ row.name }}", says: "{{ row.text }}", size: 7.5pt, color: muted}
