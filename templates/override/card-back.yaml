accent: override
spacing: 0.65
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: override/back-heading.yaml
blocks:
  - include: override/back-rules.yaml
footer:
  - include: override/back-foot.yaml
