colors:
  ink: "#16181d"
  muted: "#555d6b"
  rule: "#aab1bd"
  panel: "#eff2f6"
  shade: "#cddeea"
  tint: "#fbe6e3"
  structure: "#b3231a"
  warning: "#b3231a"
  # One accent for each ruleset.
  override: "#0b5a8c"
  override-space: "#40308f"
  bfg: "#7a1f2b"
  at2-missiles: "#0c6660"
  real-world: "#4a5d1e"
  air-strike: "#96490a"

# A sheet is as wide as A4 and as tall as Letter, so it prints the same on both.
sizes:
  card: {width: 7in, height: 5in, margin: 4.2mm}
  compact: {width: 5in, height: 3.5in, margin: 3.3mm}
  sheet: {width: 210mm, height: 11in, margin: 8mm}

papers:
  letter: {width: 8.5in, height: 11in, margin: 6.5mm}
  a4: {width: 210mm, height: 297mm, margin: 6.5mm}
