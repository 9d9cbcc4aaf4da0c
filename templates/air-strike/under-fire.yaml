# The column under the picture.
blocks:
  - when: unit.rings and unit.steps.blast
    include: air-strike/saves.yaml
  - step: "{{ unit.steps.under_fire }}"
    title: When it is shot at
    when: unit.flies
    blocks:
      - text: {lead: Guns., says: "{{ unit.says.gun_at_aircraft }}", size: 8pt}
      - text: {lead: Missiles., says: "The enemy rolls a D6 to track this aircraft. If it is tracked, roll a D6 to escape each missile.", size: 8pt}
      - table:
          rows: unit.threats
          size: 9pt
          columns:
            Missile: {value: row.name, wrap: false, align: left}
            Tracked on: {value: row.tracking, bold: true}
            Escapes on: {value: row.escapes, bold: true}
      - when: unit.jammer
        text: {lead: Jamming., says: "{{ unit.says.jam }}", size: 8pt}
      - when: unit.dogfights and unit.missiles
        text: {lead: Dogfight., says: "{{ unit.says.dogfight }}", size: 8pt}
  - each: "unit.missiles if not unit.flies else ()"
    title: "How to fire {{ item.name }}"
    include: air-strike/missile-steps.yaml
