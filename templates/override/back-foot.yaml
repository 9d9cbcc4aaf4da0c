blocks:
  - text:
      says: >-
        ‡ Our interpretation{% if unit.house_rules %}, or house rules ({{ unit.house_rules }}){% endif %}.
        This card is unofficial: if Death From Above Wargaming’s rulebook differs, the rulebook wins.
      right: ["{{ page_count }}", cardwright]
      size: 6pt
      color: muted
