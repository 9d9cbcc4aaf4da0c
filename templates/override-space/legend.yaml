# Each note is printed only where the table of weapons has what it explains.
blocks:
  - {include: override-space/notes.yaml, with: {notes: unit.fire_notes + unit.weapon_rules}}
