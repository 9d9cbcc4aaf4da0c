# Each note is printed only where the sheet has what it explains.
blocks:
  - text: {rows: sheet.caveats, lead: "{{ row.term }}", says: "{{ row.meaning }}", size: 7.5pt, color: muted}
  - title: On this sheet
    optional: true
    text:
      size: 7.5pt
      color: muted
      lead: "{{ row.term }}:"
      says: "{{ row.meaning }}"
      rows: sheet.legend
