blocks:
  - title: "{{ 'Carry · ten standard points make one pip' if unit.scale == 'capital' else 'Native armor' }}"
    table:
      rows: sheet.facings
      size: 8.5pt
      columns:
        Facing: {value: row.label, head: "", wrap: false, align: left}
        Standard points: {boxes: sheet.rules.carry, crossed: row.carry, key: row.carry_key, when: unit.scale == 'capital'}
        Threshold: {value: row.threshold, bold: true, head: "{{ 'Thresh.' if unit.scale == 'capital' else 'Threshold' }}"}
        Native: row.native
        Left: {value: row.native_left | figure, blank: 7mm}
  - text:
      size: 7.5pt
      color: muted
      says: >-
        {% if unit.scale == 'capital' %}A capital point takes one pip. Carry stays with its facing. Thresholds are native capital points.
        {% else %}A standard point takes one pip. Multiply capital damage by ten.{% endif %}
        Points past the armor come off SI.
  - title: Critical damage
    with: {tracks: unit.criticals.values() | list}
    blocks:
      - boxes: {rows: "tracks[:8]", label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: 2}
      - pips: {rows: unit.jump.values() | list, label: "{{ row.label }} {{ row.points }}", count: row.points, crossed: row.lost, key: row.key}
      - boxes: {rows: "tracks[8:] + unit.fittings.values() | list", label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow}
  - include: override-space/movement.yaml
  - title: "{{ 'Carried · a box for each door' if unit.carried | selectattr('boxes') | list else 'Carried' }}"
    blocks:
      - boxes: {rows: unit.carried | selectattr('boxes'), label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.2mm}
      - text:
          size: 8.5pt
          says: >-
            {% for bay in unit.carried | rejectattr('boxes') %}{{ bay.label }} · {% endfor %}
            {{ sheet.aboard }}
      - {include: override-space/stowage.yaml, when: unit.bays is not none}
