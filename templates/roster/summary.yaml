# The first page of a pack. A column that no unit fills is left out.
size: sheet
accent: ink
header:
  - heading:
      name: "{{ roster.name }}"
      subtitle: "{{ roster.rules }}"
      badge: Roster{% if roster.house_rules %} · house rules{% endif %}{% if page > 1 %} · continued{% endif %}
blocks:
  - stats:
      figures:
        Forces: {value: roster.forces, when: roster.forces > 1}
        Units: roster.totals.units
        Tons: roster.totals.tons
        Battle Value: {value: roster.totals.worth | string, when: roster.totals.battle_value}
        BV after damage: roster.totals.worth.worn
        Points: roster.totals.points
        "Budget {{ roster.totals.budget | figure }}": roster.totals.budget_text or none
        Crippled: {value: roster.totals.crippled, when: roster.totals.crippled}
        Destroyed: {value: roster.destroyed, when: roster.destroyed}
  - text: {rows: roster.other_totals, lead: "{{ row[0] }}:", says: "{{ row[1] }}"}
  - title: Not printed
    text: {rows: roster.problems, says: "{{ row }}", size: 8.5pt, color: warning}
  - title: Printed without these values
    text: {rows: roster.slips, says: "{{ row }}", size: 8.5pt, color: warning}
  - text: {rows: roster.remarks, lead: "Warning:", says: "{{ row }}", size: 8.5pt, color: warning}
  - table:
      rows: roster.rows
      group: "{{ row.force }}"
      struck: row.destroyed
      note: "{% if row.destroyed %}Destroyed. {% endif %}{{ row.note | truncate(200) }}"
      size: 9.5pt
      columns:
        Unit: "('– ' ~ row.member ~ '. ' if row.member else '') ~ row.name"
        Type: {value: row.kind, align: left, color: muted}
        Pilot:
          head: "{{ 'Pilot' if 'tons' in roster.filled or 'skills' in roster.filled else 'Commander' }}"
          value: row.pilot
          wrap: true
          when: "'pilot' in roster.filled"
        Skills: {value: row.skills, bold: true, when: "'skills' in roster.filled"}
        Condition: {value: "'' if row.destroyed else row.condition or none", wrap: true}
        Tons: {value: row.tons or '', align: right, when: "'tons' in roster.filled"}
        BV:
          value: "('† ' if row.given else '') ~ row.battle_value | figure ~ ('+' if row.short else '')"
          align: right
          when: "'battle_value' in roster.filled"
        Left: {value: row.battle_value_left | figure, align: right, color: muted, when: "'battle_value_left' in roster.filled"}
        Points: {value: row.points or '', align: right, when: "'points' in roster.filled"}
        Page: {value: row.page, bold: true, align: right, when: "'page' in roster.filled"}
  - title: Notes
    text: {rows: roster.notes, says: "{{ row }}", size: 8.5pt}
  - text:
      says: >-
        {% if 'skills' in roster.filled %}Skills are gunnery/piloting.{% endif %}
        {% if 'battle_value' in roster.filled %}BV is of the undamaged unit, with its crew's skills, stores and C3.{% endif %}
        {% if 'battle_value_left' in roster.filled %}Left is after damage.{% endif %}
        {% if 'given' in roster.filled %}† As given in the roster.{% endif %}
        {% if 'short' in roster.filled %}+ Short: unknown equipment counts for nothing.{% endif %}
        {% if roster.destroyed %}Totals leave out destroyed units.{% endif %}
        {% if roster.losses_priced %}A squadron that is priced as a whole keeps its price.{% endif %}
        {% if roster.unpriced %}The roster gives no Battle Value or points for {{ roster.unpriced }} of the units.{% endif %}
      size: 7.5pt
      color: muted
footer:
  - text:
      says: "This summary is unofficial.{% if roster.house_rules %} House rules: {{ roster.house_rules }}.{% endif %}"
      right: cardwright
      size: 6pt
      color: muted
