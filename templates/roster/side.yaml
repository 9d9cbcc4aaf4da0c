# One side of a summary, given as `side`. A column that none of its units fills is left out.
blocks:
  - text: {rows: side.other_totals, lead: "{{ row[0] }}:", says: "{{ row[1] }}"}
  - text: {rows: side.remarks, lead: "Warning:", says: "{{ row }}", size: 8.5pt, color: warning}
  - table:
      rows: side.rows
      group: "{{ row.force }}"
      struck: row.destroyed
      note: "{% if row.destroyed %}Destroyed. {% endif %}{{ row.note | truncate(300) }}"
      size: 9pt
      columns:
        "No.": {value: row.counter, bold: true, color: accent, wrap: false, when: "'counter' in side.filled"}
        Unit: {value: "('– ' ~ row.member ~ '. ' if row.member else '') ~ row.name", wrap: true}
        Type: {value: row.kind, align: left, color: muted}
        Pilot:
          head: "{{ 'Pilot' if 'tons' in side.filled or 'skills' in side.filled else 'Commander' }}"
          value: row.pilot
          wrap: true
          when: "'pilot' in side.filled"
        Skills: {value: row.skills, bold: true, width: 9mm, when: "'skills' in side.filled"}
        TMM: {value: row.turn_order, bold: true, wrap: false, when: "'turn_order' in side.filled"}
        XP: {value: row.xp, when: "'xp' in side.filled"}
        Kills: {value: row.kills, when: "'kills' in side.filled"}
        Condition: {value: "'' if row.destroyed else row.condition or none", wrap: true}
        Tons: {value: row.tons or '', align: right, color: muted, when: "'tons' in side.filled"}
        BV:
          value: "('† ' if row.given else '') ~ row.battle_value | figure ~ ('+' if row.short else '')"
          align: right
          when: "'battle_value' in side.filled"
        Left: {value: row.battle_value_left | figure, align: right, color: muted, when: "'battle_value_left' in side.filled"}
        Points: {value: row.points or '', align: right, when: "'points' in side.filled"}
        Page: {value: row.page, bold: true, color: accent, align: right, when: "'page' in side.filled"}
  - title: Spare pilots
    table:
      rows: side.pilot_rows
      struck: row.destroyed
      size: 9pt
      columns:
        Pilot: row.pilot
        Force: {value: row.force, color: muted, wrap: true, when: "'force' in side.pilots_filled"}
        Skills: {value: row.skills, bold: true, when: "'skills' in side.pilots_filled"}
        XP: {value: row.xp, when: "'xp' in side.pilots_filled"}
        Kills: {value: row.kills, when: "'kills' in side.pilots_filled"}
        Abilities: {value: row.abilities, wrap: true, when: "'abilities' in side.pilots_filled"}
        Condition: {value: row.condition or none, wrap: true}
  - title: Notes
    text: {rows: side.notes, says: "{{ row }}", size: 8.5pt}
