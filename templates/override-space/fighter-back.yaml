accent: override-space
largest_type: 9.5pt
smallest_type: 6.8pt
header:
  - heading: {name: "{{ unit.title }}", variant: "{{ unit.variant }}", subtitle: "{{ unit.subtitle }}", badge: Override space · back}
blocks:
  - include: override-space/back.yaml
footer:
  - include: override-space/foot.yaml
