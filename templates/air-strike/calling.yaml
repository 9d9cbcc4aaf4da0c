blocks:
  - title: Calling in
    when: unit.called_in or unit.contact or 'ordered' in unit.deliveries
    with: {t: unit.table}
    blocks:
      - text:
          lead: 1. Contact.
          says: >-
            {% if unit.contact %}The senior officer rolls once a turn for {{ unit.contact.roll }}+.
            {% else %}Radio {{ t.contact.radio }}+, mobile HQ {{ t.contact.mobile_hq }}+, once a turn.{% endif %}
            Each later turn, a {{ t.contact_lost }} loses it.
            {% if 'ordered' in unit.deliveries %}A computer link or Hacking can also order a missile.{% endif %}
      - when: unit.called_in or unit.contact
        blocks:
          - text:
              lead: 2. Find.
              says: >-
                Arrives next turn; finds the target on 1–{{ t.finds_target }}, or retries {{ t.retry_turns }} turns later.
          - text:
              lead: 3. Attack.
              says: >-
                One aircraft bombs a turn, one pair a pass. Not with friends or civilians within
                {{ t.safety_distance }}″ of the aim point.
            when: unit.bombs or unit.contact
      - when: "'ordered' in unit.deliveries"
        text:
          lead: "{% if unit.called_in %}Missile.{% else %}2. Wait.{% endif %}"
          says: It cannot circle nearby, and arrives {{ unit.delay }} turn{% if unit.delay > 1 %}s{% endif %} after the order.
  - when: unit.contact
    blocks:
      - title: Turns
        boxes: {rows: unit.turn_rows, label: "{{ row.label }}", count: row.boxes, key: row.key, crossed: unit.condition.crossed_boxes(row.key), size: 5.5mm}
  - title: Before the game
    when: "'timed' in unit.deliveries"
    blocks:
      - text: {says: "Write down the turn and the aim point; neither can change. It is heard the turn before it arrives, and needs no radio."}
      - text: {lead: "Aim point:", says: "________________________________________________"}
  - title: As a shelter
    when: unit.shelter
    blocks:
      - text:
          says: >-
            A bomb’s D6 hits strike the bunker, at the STR for its distance, and not the figures inside.
      - text:
          says: >-
            The bomb that takes its last Hit also hits the occupants, who save on {{ unit.table.saves['Hard cover'] }}+.
      - table:
          rows: unit.incoming
          columns:
            Scatter die: row.name
            Faces: {heads: "unit.incoming[0].landings | map(attribute='die') | list", value: row.strengths, bold: true}
      - text: {size: 7.5pt, color: muted, says: "The STR of the hits, when the bunker is the aim point."}
