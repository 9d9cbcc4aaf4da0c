blocks:
  - text:
      says: >-
        Unofficial, and gathered second-hand: Death From Above Wargaming’s (DFA’s) rulebook wins.
        ‡ A reading{% if unit.house_rules %}, under house rules: {{ unit.house_rules }}{% endif %}.
      right: ["{{ page_count }}", cardwright]
      size: 6pt
      color: muted
