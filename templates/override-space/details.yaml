# What the figures of some bays leave out.
blocks:
  - {include: override-space/notes.yaml, with: {notes: unit.bay_remarks}}
