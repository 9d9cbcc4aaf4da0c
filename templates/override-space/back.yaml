# The back of a space card or sheet: the rules that are not on its front, and native figures.
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - columns:
          - blocks: [{include: override-space/rule-sections.yaml, with: {sections: unit.back_columns.left}}]
          - blocks: [{include: override-space/rule-sections.yaml, with: {sections: unit.back_columns.right}}]
      - include: override-space/native-armor.yaml
      - title: Single weapons
        hint: These are the figures of each weapon by itself, for reference. Ranges are in hexes.
        blocks:
          - table:
              rows: unit.weapon_ranges
              size: 8pt
              columns:
                Weapon: row.name ~ (' †' if row.unconfirmed else '')
                Scale: row.scale | capitalize
                Heat: row.native_heat
                AV: {value: row.printed, bold: true}
                Ranges: {heads: sheet.brackets, value: row.bands}
          - when: unit.weapon_ranges
            text: {rows: sheet.caveats, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt}
      - title: Native heat of each bay
        hint: "Your native cooling is {{ unit.dissipation | figure }}."
        text: {rows: sheet.native_heats, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 7.5pt}
      - title: Rounds left
        hint: "{{ unit.rounds_rule }}"
        text: {rows: unit.magazines, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 7.5pt}
      - text: {lead: "Aboard:", says: "{{ sheet.aboard }}", size: 7.5pt}
      - spare:
          - title: Terms
            text: {rows: unit.terms, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt}
