accent: bfg
largest_type: 9pt
smallest_type: 6.5pt
header_gap: 3pt
header:
  - include: bfg/back-heading.yaml
blocks:
  - include: bfg/back-command.yaml
footer:
  - include: bfg/foot-compact.yaml
