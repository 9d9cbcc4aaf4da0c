accent: override-space
largest_type: 9.5pt
header:
  - heading: {name: "{{ unit.title }}", variant: "{{ unit.variant }}", subtitle: "{{ unit.subtitle }}", badge: Override space · back}
blocks:
  - {include: override-space/rule-sections.yaml, with: {sections: unit.back_sections}}
  - title: Terms
    text: {rows: unit.terms, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt}
footer:
  - include: override-space/foot.yaml
