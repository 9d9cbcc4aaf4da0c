# The card of a fighter or a Small Craft, in the order of a turn. Its back and the reference have the
# rules that are not read on every shot.
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - include: override-space/state.yaml
      - columns:
          - width: 98mm
            blocks:
              - columns:
                  - blocks: [{include: override-space/craft-move.yaml}]
                  - width: 37mm
                    blocks:
                      - {step: "2", title: Aim, arc_map: {wedges: unit.wedges, height: 16mm}}
              - {include: override-space/notes.yaml, with: {notes: unit.move_notes + unit.aim_notes}}
              - include: override-space/rows.yaml
          - blocks:
              - step: "4"
                title: Take a hit
                hint: Roll 2d6, and read the attacked side’s column.
                blocks:
                  - {include: override-space/hit-table.yaml, with: {hits: unit.hits}}
                  - include: override-space/craft-hull.yaml
                  - {include: override-space/notes.yaml, with: {notes: unit.hit_notes}}
          - anywhere:
              - include: override-space/craft-systems.yaml
              - include: override-space/bombs.yaml
              - {include: override-space/notes.yaml, with: {notes: unit.fire_notes}}
              - {include: override-space/notes.yaml, with: {notes: unit.weapon_rules}}
              - include: override-space/stowage.yaml
              - include: override-space/hangars.yaml
      - {include: override-space/native-armor.yaml, when: unit.variable_thresholds and not backs}
