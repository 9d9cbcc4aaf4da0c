# A fighter squadron, in the order of a turn.
size: sheet
accent: override-space
largest_type: 9.5pt
smallest_type: 6.5pt
header:
  - include: override-space/heading.yaml
blocks:
  - include: common/warnings.yaml
  # One or two sorts of store stand beside the move. More take the whole width.
  - with: {stores_beside: "0 < unit.stores | length <= 2"}
    blocks:
      - columns:
          - width: 86mm
            blocks:
              - include: override-space/squadron-move.yaml
          - blocks:
              - when: stores_beside
                include: override-space/squadron-stores.yaml
              - when: not stores_beside
                title: Aim
                hint: one roll a group, 2d6 at or over the sum
                text: {rows: unit.modifiers, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 8pt, layout: hanging}
      - when: not stores_beside
        include: override-space/squadron-stores.yaml
      - include: override-space/squadron-fire.yaml
        with: {first_step: "3 if unit.stores else 2"}
  - include: override-space/squadron-play.yaml
    with: {sheet: unit.sheet}
    optional: true
footer:
  - text: {says: "{{ unit.store_credit }}", size: 6pt, color: muted}
  - include: override-space/foot.yaml
