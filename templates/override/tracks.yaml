blocks:
  - include: override/heat.yaml
    with: {steps: unit.heat_scale, hint: unit.front.heat_hint}
  - boxes:
      rows: unit.front.monitors
      label: "{{ row.label }}"
      note: "{{ row.hint }}"
      count: row.boxes
      crossed: row.crossed
      key: row.key
      labels: above
      size: 4.4mm
