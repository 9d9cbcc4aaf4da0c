# What thrust pays for.
blocks:
  - {include: override-space/notes.yaml, with: {notes: unit.steering}}
