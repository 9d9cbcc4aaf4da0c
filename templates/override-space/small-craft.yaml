# A Small Craft in space.
accent: override-space
largest_type: 9pt
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: override-space/heading.yaml
blocks:
  - include: override-space/craft.yaml
footer:
  - include: override-space/foot.yaml
