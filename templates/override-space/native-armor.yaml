# The record that variable thresholds need, since pips cannot give native points exactly.
blocks:
  - title: Native armor, for variable thresholds
    hint: "{{ unit.threshold_rule }}"
    together: true
    table:
      rows: sheet.native_record
      size: 8pt
      columns:
        Points: {value: row.label, head: "", wrap: false, align: left}
        Facings: {heads: sheet.native_heads, value: row.cells, blank: 9mm}
