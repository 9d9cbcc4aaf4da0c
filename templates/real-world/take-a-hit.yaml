blocks:
  - step: "3"
    title: Take a hit
    hint: Total Warfare damage, not Override’s (a medium laser is 5), or a modern weapon’s penetration
    aside: This or less on D100 penetrates
    table:
      rows: unit.incoming.lines
      size: 9pt
      note: "{% if not row.armor %}No armor: damage and criticals follow the normal rules.{% endif %}"
      columns:
        Location: {value: row.name, head: "", width: 9mm}
        Armor: {value: row.armor, color: muted}
        Rolls: {heads: unit.incoming.damages, value: row.rolls, head_size: 8pt, bold: true}
