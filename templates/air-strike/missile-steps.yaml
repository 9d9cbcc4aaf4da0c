# Takes `item`: the missile.
blocks:
  - text:
      size: 8.5pt
      lead: Track.
      says: >-
        {% if item.airborne %}Automatic from the target’s tail.{% endif %}
        {% if item.heat_seeking %}Only a target with an engine. It cannot be jammed.
        {% else %}Lost if the target jams ({{ unit.table.jam }}+) or leaves sight, or the radar is destroyed.{% endif %}
  - text:
      size: 8.5pt
      lead: Strike.
      says: >-
        {% if item.nuclear %}Nuclear: no save, and the target is destroyed.
        {% else %}Unless it escapes: STR {{ unit.table.warhead_strength }}, D6 Hits.{% endif %}
        {% if unit.salvo %}A salvo is tracked once, and saved missile by missile.{% endif %}
