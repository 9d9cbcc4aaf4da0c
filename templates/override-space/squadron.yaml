# A fighter squadron, in the order of a turn.
size: sheet
accent: override-space
largest_type: 9.5pt
smallest_type: 6.5pt
header:
  - include: override-space/heading.yaml
blocks:
  - include: common/warnings.yaml
  - columns:
      - width: 80mm
        blocks:
          - include: override-space/squadron-move.yaml
      - blocks:
          - when: unit.stores
            title: Launch
            step: "2"
            hint: "{{ unit.launch_hint }}"
            blocks:
              - text: {rows: unit.launching, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
              - with: {store: "unit.stores[0]"}
                include: at2-missiles/store-entry.yaml
          - when: not unit.stores
            title: Aim
            step: "2"
            hint: one roll a group, 2d6 at or over the sum
            columns:
              - blocks: [{text: {rows: unit.modifiers, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 8.5pt, layout: hanging}}]
              - width: 40mm
                blocks: [{arc_map: {wedges: unit.wedges, height: 24mm}}]
  # The first sort of store stands beside the move, and the others take the whole width.
  - each: unit.stores[1:]
    with: {store: item}
    include: at2-missiles/store-entry.yaml
  - include: override-space/squadron-fire.yaml
  - include: override-space/squadron-hits.yaml
  - include: override-space/squadron-play.yaml
    with: {sheet: unit.sheet}
    optional: true
  - spare:
      - when: unit.stores
        title: Arcs
        columns:
          - width: 50mm
            blocks: [{arc_map: {wedges: unit.wedges, height: 24mm}}]
          - blocks: [{text: {rows: unit.modifiers, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 8pt, layout: hanging}}]
  - text: {lead: "Readings of the missile rules:", says: "{{ unit.store_readings }}", size: 6pt, color: muted}
    optional: true
footer:
  - columns:
      - width: 42mm
        blocks:
          - when: unit.stores
            text: {says: Missiles from Froggie’s Aerotech 2 Depot., size: 6pt, color: muted}
      - blocks:
          - include: override-space/foot.yaml
