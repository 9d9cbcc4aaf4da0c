# Takes `band`: a ship's profile line.
blocks:
  - columns:
      - blocks:
          - stats:
              inline: true
              size: 11pt
              figures:
                Speed: band.speed
                Turns {{ unit.turn_note }}: band.turns
                Shields: band.shields
                Armour {{ band.facings }}: band.armour
                Turrets: band.turrets
      - width: 8mm
        blocks:
          - photo: {shows: picture, height: 5.5mm}
