size: sheet
accent: bfg
header:
  - include: counters/heading.yaml
    with: {game: "'Battlefleet Gothic'"}
blocks:
  - title: Torpedoes
    hint: Move a salvo toward its marked edge. The figure is its speed in cm. Set dice beside it to show its strength.
    counters:
      width: 25mm
      height: 12mm
      faces:
        - rows: counters.torpedoes
          copies: row.piece.copies
          art: counters/torpedoes.svg
          band: counters/band.svg
          parts: "[row.piece.art, row.side.pattern, 'salvo']"
          color: "{{ row.side.color }}"
          labels: {name: "{{ row.piece.name }}", speed: "{{ row.piece.figure }}"}
  - title: From the launch bays
    hint: The figure is its speed in cm. To form a wave, place markers side by side, touching.
    counters:
      height: 20mm
      faces:
        - rows: counters.craft
          copies: row.piece.copies
          art: counters/ordnance.svg
          band: counters/band.svg
          parts: "[row.piece.art, row.side.pattern, 'square']"
          color: "{{ row.side.color }}"
          labels:
            name: "{{ row.piece.name }}"
            role: "{{ row.piece.detail }}"
            trait: "{{ row.piece.trait }}"
            speed: "{{ row.piece.figure }}"
  - title: Special orders
    hint: Place one beside a ship that passes its Ld test. Round halves up. A nova cannon cannot fire while guns are halved.
    counters:
      height: 20mm
      faces:
        - rows: counters.orders
          copies: row.piece.copies
          art: counters/order.svg
          band: counters/band.svg
          parts: "[row.piece.art, row.side.pattern, 'square']"
          color: "{{ row.side.color }}"
          labels: {name: "{{ row.piece.name }}", effect: "{{ row.piece.detail }}"}
  - title: Blast markers
    hint: Cut along the straight lines. Place one against a ship’s base for each hit that its shields stop.
    counters:
      shape: hex
      height: 25mm
      faces:
        - rows: counters.blasts
          copies: row.piece.copies
          art: counters/blast.svg
          color: "{{ row.side.color }}"
  - title: Compass and templates
    hint: Cut round the outside, and cut out any hole.
    blocks:
      - columns:
          - blocks:
              - {when: counters.compass, icon: {art: counters/bearing.svg}}
          - blocks:
              - {when: counters.nova, icon: {art: counters/nova.svg}}
      - {when: counters.gauge, icon: {art: counters/gauge.svg}}
footer:
  - include: counters/foot.yaml
    with: {credit: "'Battlefleet Gothic is a game by Games Workshop; rules as in the fan edition Remastered.'"}
