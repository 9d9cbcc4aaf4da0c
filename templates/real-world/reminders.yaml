blocks:
  - text:
      size: 7pt
      color: muted
      says: >-
        {% if 'coaxial' in unit.mounts %}Coaxial: same target as the main gun, or fires alone.{% endif %}
        {% if 'exposed' in unit.mounts %}Exposed: any arc; {{ unit.table.exposed_moving | signed }} to hit if moving,
        no fire at flank speed.{% endif %}
        {% if unit.smoke_tubes %}Smoke tube: {{ unit.table.smoke_hexes }} hexes of heavy
        smoke{% if not unit.smoke_lands %}, placed as agreed{% endif %}; reload off the map.{% endif %}
        {% if unit.engine_smoke %}Engine smoke: light smoke in each hex left.{% endif %}
