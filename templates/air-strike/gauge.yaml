# The blast gauges, the direction dial and a ruler, all at true scale.
size: sheet
accent: air-strike
header:
  - heading:
      name: "{{ unit.title }}"
      subtitle: Print at 100%, never “fit to page”, and check the ruler below against a real one.
      badge: Air strike{% if unit.house_rules %} · house rules{% endif %}
blocks:
  - icon: {art: air-strike/gauge.svg, parts: unit.ring_parts}
  - text:
      size: 8pt
      says: >-
        Cut out each quarter circle. Put its marked corner where the shot lands, and swing it round to see which models
        it covers. STR is the strength of their hits. A model on a line is in the stronger ring.
  - include: common/warnings.yaml
footer:
  - include: air-strike/foot.yaml
