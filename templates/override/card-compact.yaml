# 'Mechs, ProtoMechs, vehicles and fighters, four to a page.
accent: override
largest_type: 9.5pt
spacing: 0.55
smallest_type: 6.5pt
# Small enough to keep the weapons on the first card.
run_on_type: 6.8pt
header_gap: 1.5pt
header:
  - include: override/heading-compact.yaml
blocks:
  - columns:
      - width: 67mm
        blocks:
          - columns:
              - blocks:
                  - stats:
                      inline: true
                      size: 11.5pt
                      figures: {Move: unit.front.move, Thrust: unit.thrust, TMM: unit.front.tmm, Sinks: unit.sinks, Threshold: unit.threshold}
              - width: 12mm
                blocks:
                  - photo: {shows: picture, height: 4.6mm, rise: 9mm}
          - include: override/warnings-compact.yaml
          - include: override/weapons-compact.yaml
          - include: override/bombs.yaml
          - include: override/remarks-compact.yaml
        foot:
          - include: override/own-rules-compact.yaml
          - scale:
              rows: unit.short_heat_scale
              label: "{{ row.heat }}"
              says: "{{ row.effect }}"
              key: "'heat'"
              marked: row.marked
              size: 6pt
              figure_size: 10pt
              fills: "#ffffff #fff8dc #ffedbf #ffdcb0 #fec8b2 #f8b1ab"
          - boxes: {rows: unit.front.monitors, label: "{{ row.short_label }}", count: row.short_boxes, crossed: row.crossed, key: row.key, labels: above, size: 3.6mm}
      - blocks:
          - include: override/silhouette-compact.yaml
footer:
  - include: override/foot.yaml
