size: sheet
accent: override-space
header:
  - include: counters/heading.yaml
    with: {game: "'Override space'"}
blocks:
  - title: Units, vectors and salvos
    hint: Cut along the lines. Point a unit’s triangle the way it faces. Write in its arrows how many hexes it moves in each direction.
    counters:
      shape: hex
      height: 27mm
      faces:
        - rows: counters.craft
          art: counters/craft.svg
          band: counters/band.svg
          parts: "[row.piece.art, row.side.pattern, 'nose']"
          color: "{{ row.side.color }}"
          labels:
            number: "{{ row.piece.number }}"
            scale: "{{ row.piece.figure }}"
            name: {value: "{{ row.piece.name }}", below: "{{ row.piece.detail }}"}
        - rows: counters.squadrons
          art: counters/squadron.svg
          band: counters/band.svg
          parts: "[row.piece.art, row.side.pattern, 'nose']"
          color: "{{ row.side.color }}"
          labels:
            number: "{{ row.piece.number }}"
            name: {value: "{{ row.piece.name }}", below: "{{ row.piece.detail }}"}
        - rows: counters.vectors
          art: counters/vector.svg
          band: counters/band.svg
          parts: "[row.side.pattern, 'tail']"
          color: "{{ row.side.color }}"
          labels: {number: "{{ row.piece.number }}", name: "{{ row.piece.name }}"}
        - rows: counters.compass
          art: counters/map.svg
        - rows: counters.salvos
          art: counters/salvo.svg
          band: counters/band.svg
          parts: "[row.side.pattern, 'nose']"
          color: "{{ row.side.color }}"
          labels: {number: "S{{ row.piece.number }}"}
footer:
  - include: counters/foot.yaml
    with: {credit: "'For a playtest house conversion of Override, the fan ruleset by Death From Above Wargaming.'"}
