# The back of a space card or sheet: native figures, and the notes at more length.
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - title: Native armor record
        hint: for variable thresholds, take each hit’s native AV off; the threshold is what is left ÷ 10, rounded up
        blocks:
          - table:
              rows: sheet.facings
              size: 9pt
              columns:
                Facing: {value: row.label, wrap: false, align: left}
                Threshold: {value: row.threshold, bold: true}
                Native armor: row.native
                Left: {value: row.native_left | figure, blank: 90mm}
          - text: {lead: "Native SI {{ unit.native_si }}:", says: "{{ sheet.si_left | figure }} ______ left", size: 8pt}
      - title: Single weapons
        hint: native figures, and hexes
        table:
          rows: unit.weapon_ranges
          size: 8.5pt
          columns:
            Weapon: row.name ~ (' †' if row.unconfirmed else '')
            Scale: row.scale | capitalize
            Heat: row.native_heat
            AV: {value: row.printed, bold: true}
            Ranges: {heads: sheet.brackets, value: row.bands}
      - title: Rounds
        hint: a volley takes one for each weapon, two for an Ultra and six for a Rotary; a roster records those left
        text: {rows: unit.magazines, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 7.5pt}
      - title: Rules
        blocks:
          - when: unit.bays is none
            text: {rows: unit.move_notes + unit.fire_notes, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 8pt}
          - when: unit.bays is not none
            text: {rows: sheet.legend, lead: "{{ row.lead }}:", says: "{{ row.text }}", size: 8pt}
          - text: {rows: sheet.caveats, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt}
