# Takes `credit`: who wrote the rules.
blocks:
  - text:
      says: "{{ credit }} This card is unofficial.{% if unit.house_rules %} House rules: {{ unit.house_rules }}.{% endif %}"
      right: "{% if pages > 1 %}{{ page }} of {{ pages }} · {% endif %}cardwright"
      size: 6pt
      color: muted
