blocks:
  - step: "{{ unit.back.steps.criticals }}"
    title: Critical hits
    hint: "{{ unit.back.criticals.hint }}"
    blocks:
      - text: &rules {rows: unit.back.criticals.check, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 9pt, layout: hanging}
      - lookup: {heads: unit.back.criticals.faces, rows: unit.back.criticals.table, label: "{{ row.label }}", cells: row.cells, size: 9.5pt}
      - table:
          rows: unit.back.criticals.rolls
          size: 9pt
          columns:
            Roll: {value: row.roll, head: "", bold: true, color: accent, wrap: false}
            Result: {value: row.result, head: "", bold: true, align: left}
            Effect: {value: row.effect, head: "", wrap: true}
      - text: {<<: *rules, rows: unit.back.criticals.results}
