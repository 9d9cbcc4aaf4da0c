# Each note is printed only where the table of weapons has what it explains.
blocks:
  - {include: override-space/notes-in-columns.yaml, with: {halves: unit.weapon_columns}}
