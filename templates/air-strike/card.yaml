# Aircraft, missiles, guns, launchers, radios and bunkers. Each section prints only where it applies.
accent: air-strike
header:
  - include: air-strike/heading.yaml
blocks:
  - include: air-strike/body.yaml
footer:
  - include: air-strike/foot.yaml
