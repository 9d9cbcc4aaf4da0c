# A fighter squadron, in the order of a turn.
size: sheet
accent: override-space
largest_type: 9.5pt
smallest_type: 6.5pt
header_gap: 2pt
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
              - when: unit.launching
                text:
                  lead: "{{ unit.launching[0].lead }}"
                  says: "{{ unit.launching[0].text }} Then follow the steps on the back, or in the missile reference."
                  size: 6.4pt
              - {unless: unit.launching, text: {lead: "Load:", says: "{{ unit.load_rule }}", size: 6.4pt}}
              - with: {store: "unit.stores[0]"}
                include: at2-missiles/store-entry.yaml
          - when: not unit.stores
            title: Aim
            step: "2"
            hint: Each wedge names the guns that fire into it.
            aside: Add these up. Roll that or more on 2d6.
            columns:
              - blocks: [{arc_map: {wedges: unit.wedges, height: 24mm}}]
              - width: 62mm
                blocks:
                  - ledger: {rows: unit.to_hit, says: "{{ row.text }}", figure: "{{ row.figure }}", size: 6.8pt, compact: true}
                  - {include: override-space/notes.yaml, with: {notes: "unit.aiming[1:]"}}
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
        hint: Each wedge names the guns that fire into it.
        arc_map: {wedges: unit.wedges, height: 24mm}
footer:
  - columns:
      - width: 42mm
        blocks:
          - when: unit.launching
            text: {says: Missiles from Froggie’s Aerotech 2 Depot., size: 6pt, color: muted}
      - blocks:
          - include: override-space/foot.yaml
