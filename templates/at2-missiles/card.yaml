# The loadout card, which follows a craft's own.
accent: at2-missiles
header:
  - include: common/heading.yaml
    with: {game: "'Missiles'", skills: "true", second_skill: "'Piloting'"}
blocks:
  - stats:
      figures:
        Slots: "(unit.slots_used if unit.counts else '___') ~ ' of ' ~ unit.slots"
        Load: "(unit.load if unit.counts else '___') ~ ' of ' ~ unit.capacity"
        "{{ 'Loaded thrust' if unit.counts else 'Thrust' }}": "unit.thrust ~ ' / ' ~ unit.max_thrust"
        Heat per missile: unit.heat
        C-bills: "unit.cost or (none if unit.counts else '')"
        Other modifiers: {value: "''", when: unit.armed}
  - include: common/warnings.yaml
  - text: {lead: "Not in these figures:", says: "{{ unit.state }}", size: 8pt}
  - title: Safe / Max Thrust by the load still aboard
    scale:
      rows: unit.thrust_by_load
      label: "{{ row.safe }} / {{ row.maximum }}"
      says: "{{ 'Load ' ~ row.loads if row.most_load else 'Empty' }}"
      size: 8pt
  - when: not unit.carried
    text: {says: This craft has no room for any store.}
  - each: unit.carried
    together: true
    include: at2-missiles/store.yaml
  - optional: true
    columns:
      - blocks:
          - title: Firing
            text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt}
      - width: 88mm
        blocks:
          - title: Percent that hit, by target number{% if unit.odds_by_margins %}, at equal Piloting{% endif %}
            table:
              rows: unit.odds
              size: 7pt
              columns:
                Against: {value: row.against, head: "", wrap: false, align: left}
                Numbers: {heads: unit.odds_heads, value: row.percentages}
footer:
  - text:
      says: >-
        {% if unit.armed %}Unless a store says otherwise: front arc, line of sight, no other weapons that turn.
        Override damage is in standard points
        {%- if unit.heat %}, and its heat is {{ unit.override_heat }} a missile{% endif %}.{% endif %}
        {% if not unit.counts %}Circle a box for each store loaded.{% endif %}
        {% if unit.readings %}Readings: {{ unit.readings }}.{% endif %}
      size: 6pt
      color: muted
  - include: common/foot.yaml
    with: {credit: "'Missile rules from Froggie’s Aerotech 2 Depot.'"}
