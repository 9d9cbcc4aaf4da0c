# The second card of a modern vehicle: a ladder for each penetration, and the changed critical results.
accent: real-world
smallest_type: 6.8pt
header:
  - include: real-world/heading.yaml
    with: {skills: "false"}
blocks:
  - include: real-world/ladders.yaml
  - include: real-world/when-hit.yaml
footer:
  - include: real-world/foot.yaml
