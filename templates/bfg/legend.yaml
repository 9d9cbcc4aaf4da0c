# Takes `notes`: reminders, the most useful first.
blocks:
  - optional: true
    text: {rows: notes, lead: "{{ row.name }}", says: "{{ row.text }}", size: 7.5pt, color: muted}
