accent: override
largest_type: 9pt
spacing: 0.5
smallest_type: 6.5pt
header_gap: 0pt
header:
  - include: override/back-heading-compact.yaml
blocks:
  - include: override/back-rules-compact.yaml
footer:
  - include: override/back-foot.yaml
