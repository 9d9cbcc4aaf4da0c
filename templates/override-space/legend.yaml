# Each note is printed only where the sheet has what it explains.
blocks:
  - title: On this sheet
    text:
      size: 7.5pt
      color: muted
      lead: "{{ row[0] }}"
      says: "{{ row[1] }}"
      rows: unit.legend
