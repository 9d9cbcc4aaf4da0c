size: sheet
accent: bfg
header:
  - include: counters/heading.yaml
    with: {game: "'Battlefleet Gothic'"}
blocks:
  - title: Torpedoes
    hint: A salvo heads toward its marked edge. Speed is in cm; dice beside it give the strength.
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
    hint: Each is one squadron or one mine, with its speed in cm. A wave's markers touch, and never stack.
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
    hint: A ship with half guns cannot fire its nova cannon.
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
    hint: Cut along each whole line, and trim to the circle if you like. Either is smaller than a small base.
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
