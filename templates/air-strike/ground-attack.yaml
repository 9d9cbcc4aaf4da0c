blocks:
  - each: unit.bombs
    title: "{{ item.name }}: a D6 {% if item.either_in_blast %}each {% endif %}to scatter"
    table:
      rows: "['miss', 'strength']"
      columns:
        Die: "'Misses by' if row == 'miss' else 'STR on the aim point'"
        Faces:
          heads: item.landings | map(attribute='die') | list
          value: item.misses if row == 'miss' else item.strengths
          bold: true
  - when: unit.bombs
    text:
      size: 7.5pt
      color: muted
      says: >-
        Each figure in the blast takes D6 hits.
        {% for bomb in unit.bombs %}{% if loop.length > 1 %}{{ bomb.name }}: the{% else %}The{% endif %} aim point is caught
        {{ bomb.in_blast }}% of the time{% if bomb.either_in_blast not in (none, bomb.in_blast) %} ({{ bomb.either_in_blast }}% by a pair){% endif %}.
        {% endfor %}
  - title: Ground attack
    when: unit.rockets
    blocks:
      - table:
          rows: unit.rockets
          columns:
            Weapon: {value: row.name, head: ""}
            To hit: {value: "row.to_hit ~ '+'", bold: true}
            STR: {value: row.strength, bold: true}
            Blast: "row.blast ~ '″'"
            Range: "row.nearest ~ '–' ~ row.furthest ~ '″'"
            In blast: "row.in_blast ~ '%'"
      - text:
          size: 8.5pt
          says: >-
            One shot an attack. A miss lands D6″ away in a random direction. Each figure in the blast takes one hit.
            {% if unit.rockets | selectattr('keep_sight') | list %}A Lynx missile is wasted if sight of the target
            is lost before the next activation.{% endif %}
  - when: (unit.rockets and not unit.rings) or (unit.rings and not unit.flies and not unit.shelter)
    include: air-strike/saves.yaml
