# The hull, with the systems beside it. A small hull (step 0) leaves no room there for the fittings, which
# then go below. `heights` has the least height of the hull at each step, in millimetres.
blocks:
  - with: {step: 1 if sheet.most_pips > 60 else 0, heights: "[48, 64]"}
    blocks:
      - columns:
          - blocks: [{include: override-space/diagram.yaml}]
          - width: 52mm
            blocks:
              - include: override-space/systems.yaml
              - {include: override-space/fittings.yaml, when: step}
      - {include: override-space/fittings.yaml, when: not step}
