# Takes `band`: a ship's profile line.
blocks:
  - stats:
      figures:
        Type / hits: band.type
        Speed: band.speed
        Turns: band.turns
        Shields: band.shields
        Armour {{ band.facings }}: band.armour
        Turrets: band.turrets
