# Guns, then launchers.
blocks:
  - step: "2"
    title: Shoot
    hint: "{% if unit.arms.dice_heads %}dice by target; escort, over 30 cm, blast: 1 right each; in 15 cm: 1 left{% endif %}"
    table:
      rows: unit.arms.guns
      size: 9.5pt
      struck: row.line.lost
      note: "{{ row.note }}"
      columns:
        Lost: &lost {head: "", boxes: "1", key: row.key, crossed: row.is_struck_out, when: unit.arms.has_boxes, size: 2.7mm, gap: 1pt, grow: false}
        Weapon: {value: row.name, tail: row.hits_on}
        Class: &class {value: row.ship_class, when: unit.arms.has_classes, color: accent, scale: 0.85}
        Arc: &arc {icon: "{% if row.line.arcs %}bfg/arcs.svg{% endif %}", parts: row.line.arcs, when: unit.arms.has_icons, gap: 2pt, grow: false}
        Arcs: &arcs {head: Arc, value: row.arc_letters, when: not unit.arms.has_icons, gap: 3pt, wrap: false}
        Range: {value: row.reach, gap: 3pt}
        Str: &strength {value: row.strength, bold: true, scale: 1.25, gap: 3pt, wrap: false}
        Crippled: &crippled {head: Crip., value: row.line.crippled, when: unit.arms.has_crippled, color: muted, scale: 0.85, gap: 2pt}
        Hits: &weakened
          {head: "−2", boxes: row.weakened_boxes, key: row.weakened_key, crossed: unit.condition.crossed(row.weakened_key),
           when: unit.arms.is_weakened_by_line, size: 2.6mm, gap: 2pt, grow: false}
        Dice: {heads: unit.arms.dice_heads, value: row.dice, tints: {-1: shade, 99: panel}, bold: true, scale: 1.2, width: 5.6mm, gap: 2pt, grow: false}
  - step: "{{ unit.steps.ordnance }}"
    title: Ordnance
    table:
      rows: unit.arms.launchers
      size: 9.5pt
      struck: row.line.lost
      note: "{{ row.note }}"
      columns:
        Lost: *lost
        Launcher: {value: row.name}
        Class: *class
        Arc: {<<: *arc, when: unit.arms.has_torpedoes and unit.arms.has_icons}
        Arcs: {<<: *arcs, when: unit.arms.has_torpedoes and not unit.arms.has_icons}
        Speed: {value: row.reach, when: unit.arms.has_torpedoes}
        Str: *strength
        Crippled: *crippled
        Hits: {<<: *weakened, head: "−1"}
  - when: not unit.armament
    text: {says: Unarmed, color: muted}
