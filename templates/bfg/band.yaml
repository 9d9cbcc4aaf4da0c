# Takes `band`: a ship's profile line.
blocks:
  - columns:
      - blocks:
          - stats:
              size: 15pt
              figures:
                Speed: {value: band.speed, note: "{{ unit.speed_note }}"}
                Turns: {value: band.turns, note: "{{ unit.turn_note }}{% if unit.turn_note %} straight{% endif %}"}
                Shields: band.shields
                Armour: {value: band.armour, note: "{{ band.facings }}"}
                Turrets: band.turrets
      - width: 18mm
        blocks:
          - photo: {shows: picture, height: 10mm, rise: 9mm}
