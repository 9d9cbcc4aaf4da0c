# One sort of store, `item`: its target numbers by range, then its boxes, damage and rules.
blocks:
  - title: >-
      {% if unit.counts %}{{ item.boxes }} × {% endif %}{{ item.name }} · load {{ item.load }} each
      {% if not item.finished %}· add to Gunnery
      {% elif item.bands %}· target number{% if item.gunnery is not none %} with Gunnery {{ item.gunnery }}{% endif %}{% endif %}
    blocks:
      - scale:
          rows: item.bands
          label: "{{ '–' if row.number is none else row.number ~ '+' if item.finished else row.number | signed }}"
          says: >-
            {{ row.hexes }} hexes{% if row.number is none %}; no shot{% endif %}
            {%- for target, number in row.other_targets %}; {{ target }}
            {{ number ~ '+' if item.finished else number | signed }}{% endfor %}
          fills: "#dfe3ea"
          size: 7.5pt
      - when: not item.slots
        boxes: {count: item.boxes, key: unit.key_of(item), crossed: unit.fired(item), size: 3.6mm, note: "{{ item.restrictions }}"}
      - when: item.slots
        columns:
          - width: 25.5mm
            blocks:
              - boxes: {count: item.boxes, key: unit.key_of(item), crossed: unit.fired(item), size: 3.6mm}
          - blocks:
              - text:
                  lead: >-
                    {% if item.bands %}Damage {{ item.damage }} standard · {{ item.capital_damage }} capital ·
                    {{ item.override_damage }} Override.{% endif %}
                  says: "{{ item.restrictions }}"
                  size: 8pt
