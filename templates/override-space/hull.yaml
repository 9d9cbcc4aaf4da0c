# The hull, with the systems beside it. A vast one (step 1) takes the whole width, and they go below it.
# `heights` has the hull's least height at each step, in millimetres.
blocks:
  - with: {step: 1 if unit.armor.values() | sum > 700 else 0, heights: "[56, 80]"}
    blocks:
      - when: step == 0
        columns:
          - blocks: [{include: override-space/diagram.yaml}]
          - width: 50mm
            blocks: [{include: override-space/systems.yaml}]
          - anywhere:
              - include: override-space/jump-drive.yaml
              - include: override-space/fittings.yaml
              - {include: override-space/notes.yaml, with: {notes: unit.system_notes}}
              - include: override-space/hangars.yaml
              - include: override-space/stowage.yaml
      - when: step == 1
        blocks:
          - include: override-space/diagram.yaml
          - columns:
              - width: 50mm
                blocks: [{include: override-space/systems.yaml}]
              - blocks:
                  - {include: override-space/notes.yaml, with: {notes: unit.system_notes}}
                  - include: override-space/jump-drive.yaml
                  - include: override-space/fittings.yaml
                  - include: override-space/hangars.yaml
                  - include: override-space/stowage.yaml
