blocks:
  - text:
      rows: unit.special_rules
      lead: "{% if row.text and row.name %}{{ row.name }}:{% endif %}"
      says: "{{ row.text or row.name }}"
      size: 8pt
