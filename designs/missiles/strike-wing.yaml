# A roster's `stores` replace those of the design, so one design can fly many missions.
kind: roster
name: Lantern Wing
forces:
  - name: Strike Flight
    units:
      - design: skua-torpedo-fighter.yaml
        pilot: {name: Imke Sarr, callsign: Wick, gunnery: 3, piloting: 4}
      - design: skua-torpedo-fighter.yaml
        pilot: {name: Tomas Brel, callsign: Moth, gunnery: 4, piloting: 5, hits: 1}
        damage: {nose: 3}
        stores: {dumb_fire: 1, heat_seeking: 1, image_recognition: 1, harm: 1, friend_or_foe: 1, chaff_pod: 1}
      - squadron: Tallow Squadron
        fighters:
          - design: skua-torpedo-fighter.yaml
            pilot: {name: Oyelaran Pike, gunnery: 3, piloting: 3}
            stores: {torpedo: 2}
          - design: skua-torpedo-fighter.yaml
            pilot: {name: Runa Castell, gunnery: 4, piloting: 4}
            stores: {torpedo: 2}
