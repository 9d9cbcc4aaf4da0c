# Takes `head`, for the column of results on a card that has no title above them.
blocks:
  - table:
      rows: unit.critical_rows
      size: 8pt
      note: "{{ row.note }}"
      note_color: warning
      columns:
        Roll: {value: row.result.roll, head: "", bold: true, wrap: false, scale: 1.1, gap: 2.5pt, grow: false}
        Effect: {value: row.result.text, head: "{{ head }}", wrap: true, gap: 2.5pt}
        Taken: {boxes: row.boxes, crossed: row.crossed, key: row.key, head: "", align: left, size: 2.6mm, gap: 1pt, grow: false}
  - text: {says: "{{ unit.critical_note }}", size: 7.5pt}
