# Takes `credit`: who wrote the rules.
blocks:
  - text:
      says: "{{ credit }} This card is unofficial. {{ unit.house_credit }}"
      right: ["{{ page_count }}", cardwright]
      size: 6pt
      color: muted
