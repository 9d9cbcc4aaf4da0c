blocks:
  - step: "4"
    title: Its own criticals
    hint: "{% if unit.table.armor_wear %}worn armor keeps its rolls{% else %}its armor never wears down{% endif %}"
    together: true
    text: {rows: unit.critical_rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8.5pt, layout: hanging}
