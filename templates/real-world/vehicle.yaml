# A modern vehicle: what it carries and what it suffers. firing.yaml follows it.
accent: real-world
smallest_type: 6.8pt
header_gap: 3pt
header:
  - include: real-world/heading.yaml
    with: {skills: "true"}
blocks:
  - include: real-world/body.yaml
footer:
  - include: real-world/foot.yaml
