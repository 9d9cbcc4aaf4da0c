# The profiles of a squadron of several classes.
blocks:
  - table:
      rows: unit.classes
      size: 9.5pt
      columns:
        Class: {value: row.name, bold: true}
        Ships: {value: row.number, gap: 2pt}
        Speed: {value: row.band.speed, bold: true, gap: 2pt}
        Turns: {value: row.band.turns, bold: true, gap: 2pt}
        Shields: {value: row.band.shields, bold: true, gap: 2pt}
        Armour: {value: row.band.armour, tail: row.band.facings, bold: true, gap: 2pt}
        Turrets: {value: row.band.turrets, bold: true, gap: 2pt}
  - text: {lead: "Speeds:", says: "{{ unit.speed_note }}", size: 7pt, color: muted}
