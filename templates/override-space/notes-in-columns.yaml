# Takes `halves`: the rules of a left and of a right column.
blocks:
  - columns:
      - blocks: [{include: override-space/notes.yaml, with: {notes: halves.left}}]
      - blocks: [{include: override-space/notes.yaml, with: {notes: halves.right}}]
