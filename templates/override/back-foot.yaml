blocks:
  - text:
      says: >-
        Unofficial, and gathered second-hand: Death From Above Wargaming’s (DFA’s) rulebook wins.
        ‡ A reading{% if unit.house_rules %}, under house rules: {{ unit.house_rules }}{% endif %}.
      right: "{% if pages > 1 %}{{ page }} of {{ pages }} · {% endif %}cardwright"
      size: 6pt
      color: muted
