# One sort of store, `item`: its boxes and damage on the left, its ranges and rules on the right.
blocks:
  - title: >-
      {{ item.name }} · load {{ item.load }} each
      {% if not item.finished %}· add to Gunnery
      {% elif item.bands %}· target number{% if item.gunnery is not none %} with Gunnery {{ item.gunnery }}{% endif %}{% endif %}
    blocks:
      - when: item.boxes > 10
        boxes: {count: item.boxes}
      - columns:
          - width: 33mm
            blocks:
              - when: item.boxes <= 10
                boxes: {count: item.boxes, size: 3.6mm}
              - when: item.bands
                text:
                  rows: "[true, false]"
                  lead: "{% if row %}{{ item.damage }} standard{% endif %}"
                  says: >-
                    {% if row %}damage
                    {% else %}{{ item.capital_damage }} capital · {{ item.override_damage }} Override{% endif %}
          - blocks:
              - scale:
                  rows: item.bands
                  label: "{{ '–' if row.number is none else row.number if item.finished else row.number | signed }}"
                  says: >-
                    {{ row.first }}{% if row.last > row.first %}–{{ row.last }}{% endif %} hexes
                    {%- if row.number is none %}; no shot{% endif %}
                    {%- for target, number in row.other_targets %}; {{ target }} {{ number if item.finished else number | signed }}{% endfor %}
                  fills: "#dfe3ea"
              - text: {says: "{{ item.restrictions }}", size: 8pt}
