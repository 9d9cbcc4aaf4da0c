# The first page of a pack: one roster, or the sides of a game compared and then listed in turn.
size: sheet
accent: "#24425f"
header:
  - heading:
      name: "{{ roster.title }}"
      subtitle: "{{ roster.rules }}"
      badge: "{{ 'Game' if roster.rivals else 'Roster' }}{% if roster.house_rules %} · house rules{% endif %}{% if page > 1 %} · continued{% endif %}"
blocks:
  - when: not roster.rivals
    stats:
      figures:
        Forces: {value: roster.forces, when: roster.forces > 1}
        Units: roster.totals.units
        Tons: roster.totals.tons
        Battle Value: {value: roster.totals.worth | string, when: roster.totals.battle_value}
        BV after damage: roster.totals.worth.worn
        Points: roster.totals.points
        "Budget {{ roster.totals.budget | figure }}": roster.totals.budget_text or none
        Crippled: {value: roster.totals.crippled, when: roster.totals.crippled}
        Reserve: {value: roster.totals.reserves, when: roster.totals.reserves}
        Destroyed: {value: roster.destroyed, when: roster.destroyed}
  - comparison: {heads: roster.side_names, rows: roster.comparison, label: "{{ row.label }}", figures: row.figures}
  - title: Not printed
    text: {rows: roster.problems, says: "{{ row }}", size: 8.5pt, color: warning}
  - title: Values to correct in the roster
    text: {rows: roster.slips, says: "{{ row }}", size: 8.5pt, color: warning}
  - each: range(roster.sides | length)
    with: {side: "roster.sides[item]"}
    title: "{% if roster.rivals %}{{ side.name }}{% endif %}"
    step: "{{ item + 1 }}"
    aside: "{{ side.totals }}"
    include: roster/side.yaml
  - text:
      says: >-
        {% if roster.only %}This pack has cards only for: {{ roster.only | join(', ') | truncate(300) }}.{% endif %}
        {% if roster.has_unchanged %}= The earlier card is still right, and is not printed again.{% endif %}
        {% if 'skills' in roster.filled %}Skills are gunnery/piloting.{% endif %}
        {% if 'turn_order' in roster.filled %}TMM is the target movement modifier for each way of moving. Ground units act in the order of the first figure, lowest first.{% endif %}
        {% if 'counter' in roster.filled %}No. is the number on its counter.{% endif %}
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
