accent: bfg
largest_type: 7.2pt
smallest_type: 6.5pt
header_gap: 3pt
header:
  - include: bfg/back-heading.yaml
blocks:
  - with: {is_compact: "true"}
    blocks:
      - include: bfg/back-own-rules.yaml
      - include: bfg/back-play.yaml
footer:
  - include: bfg/foot-compact.yaml
