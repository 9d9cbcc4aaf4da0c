# Takes `credit`: who wrote the rules.
blocks:
  - columns:
      - width: 50.4mm
        blocks:
          - icon: {art: counters/check.svg}
      - blocks:
          - text: {says: "{{ credit }}", size: 6pt, color: muted}
          - text:
              says: These play aids are unofficial.
              right: ["{{ page_count }}", cardwright]
              size: 6pt
              color: muted
