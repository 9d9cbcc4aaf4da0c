# A fighter squadron.
size: sheet
accent: override-space
header:
  - include: override-space/heading.yaml
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - stats:
          figures:
            Active: unit.active ~ " of " ~ unit.fighters | length
            Thrust: unit.thrust ~ " / " ~ unit.max_thrust if unit.active else ""
            Native SI: unit.native_si if unit.active else ""
            Fuel: unit.fuel if unit.active else ""
            Dissipation, native: unit.dissipation if unit.active else ""
            Facing: unit.flight.facing
            Targeting computer: "'Counts' if unit.targeting_computer else none"
            "{{ unit.bv_label }}": unit.bv
      - include: common/warnings.yaml
      - title: Fighters
        table:
          rows: unit.fighters
          size: 9pt
          struck: row.status == "destroyed"
          note: "{{ row.remarks }}"
          columns:
            "No.": {value: "'#' ~ row.number", bold: true, color: accent, wrap: false}
            Fighter: {value: row.name, bold: true, wrap: true}
            Boxes: {value: row.boxes, bold: true, head: Armor}
            Armor: {pips: row.boxes, crossed: row.boxes_lost, key: row.key_of("armor"), head: "", align: left}
            Standard-point carry: {boxes: unit.carry_boxes, crossed: row.carry, key: row.key_of("carry")}
            Native capital: row.capital_armor
            Fatal: {value: row.fatal_threshold, bold: true}
            Thrust: row.thrust
            SI: {value: row.native_si, width: 6mm}
            Fuel: {value: row.fuel, blank: 7mm}
            Dissip.: row.dissipation
            Heat: {value: row.condition.crossed("heat") or "", blank: 6mm}
      - columns:
          - blocks:
              - title: Pilots and critical hits
                table:
                  rows: unit.fighters
                  size: 9pt
                  struck: row.status == "destroyed"
                  columns:
                    "No.": {value: "'#' ~ row.number", bold: true, color: accent, wrap: false}
                    Pilot: {value: "[row.pilot.name, row.pilot.callsign and '“' ~ row.pilot.callsign ~ '”'] | select | join(' ')", wrap: true, width: 22mm}
                    Gun: row.pilot.gunnery if row.pilot.gunnery is not none else ""
                    Pil: row.pilot.piloting if row.pilot.piloting is not none else ""
                    Pilot hits: {boxes: row.criticals.crew.boxes, crossed: row.criticals.crew.crossed, key: row.key_of("crew")}
                    Avionics: {boxes: row.criticals.avionics.boxes, crossed: row.criticals.avionics.crossed, key: row.key_of("avionics")}
                    Sensors: {boxes: row.criticals.sensors.boxes, crossed: row.criticals.sensors.crossed, key: row.key_of("sensors")}
                    FCS: {boxes: row.criticals.fcs.boxes, crossed: row.criticals.fcs.crossed, key: row.key_of("fcs")}
                    Engine: {boxes: row.criticals.engine.boxes, crossed: row.criticals.engine.crossed, key: row.key_of("engine")}
                    Life: {boxes: row.criticals.life_support.boxes, crossed: row.criticals.life_support.crossed, key: row.key_of("life_support")}
                    Gear: {boxes: row.criticals.landing_gear.boxes, crossed: row.criticals.landing_gear.crossed, key: row.key_of("landing_gear")}
                    Nose: {boxes: row.criticals.nose_weapons.boxes, crossed: row.criticals.nose_weapons.crossed, key: row.key_of("nose_weapons")}
                    Wings: {boxes: row.criticals.wing_weapons.boxes, crossed: row.criticals.wing_weapons.crossed, key: row.key_of("wing_weapons")}
                    Aft: {boxes: row.criticals.aft_weapons.boxes, crossed: row.criticals.aft_weapons.crossed, key: row.key_of("aft_weapons")}
          - width: 22mm
            blocks:
              - title: Vectors
                icon: {art: override-space/vectors.svg, height: 20mm}
              - text: {says: "{{ unit.flight.listed }}", size: 8pt}
      - title: Weapon groups · standard scale · hexes {{ sheet.hexes }}
        table:
          rows: sheet.grid
          size: 9pt
          empty: Unarmed
          group: >-
            {{ {'nose': 'Nose', 'aft': 'Aft', 'fuselage': 'Fuselage',
            'wing': 'Wings · fire into the nose arc · 4›2 is four, or two after one wing critical'}[row.arc] }}
          struck: row.lost
          note: "{{ row.note }}"
          columns:
            Fighter: {value: row.name, head: "On fighter"}
            Quantities: {heads: sheet.numbers, value: row.quantities, width: 5.5mm}
            Total: {value: row.total if row.total is not none else "", bold: true, width: 8mm}
            Range: row.reach
            To hit: {value: row.to_hit, format: signed, when: "sheet.grid | selectattr('to_hit') | list"}
            "Number of weapons · damage · native AV over native heat": {ladder: row.rungs, width: 90mm}
      - title: Cluster table · weapons that hit, by number fired and 2d6
        with: {parts: sheet.cluster_parts}
        columns:
          - blocks: [{include: override-space/squadron-cluster.yaml, with: {part: "parts[0]"}}]
          - blocks: [{include: override-space/squadron-cluster.yaml, with: {part: "parts[1]"}}]
          - blocks: [{include: override-space/squadron-cluster.yaml, with: {part: "parts[2]"}}]
      - include: override-space/squadron-play.yaml
        optional: true
footer:
  - include: override-space/foot.yaml
