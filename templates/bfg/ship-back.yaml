accent: bfg
largest_type: 10pt
smallest_type: 6.5pt
header_gap: 3pt
footer_gap: 7pt
header:
  - include: bfg/back-heading.yaml
blocks:
  - with: {is_compact: "false"}
    blocks:
      - include: bfg/back-own-rules.yaml
      - include: bfg/back-play.yaml
footer:
  - include: bfg/foot.yaml
