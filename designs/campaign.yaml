# A mercenary command, three games into a campaign. Print it with `cardwright roster campaign`.
# A `design` is a name in the library, where the samples always are, or a path from this file.
# `damage` counts the boxes crossed off on the card.
kind: roster
name: The Marrow Reach Irregulars
forces:
  - name: Command Lance
    units:
      - design: Castellan CSN-9A
        pilot: {name: Ilse Varga, callsign: Warden, gunnery: 2, piloting: 3}
      - design: Aurochs AUR-3F
        pilot: {name: Tomás Okonkwo, callsign: Anvil, gunnery: 3, piloting: 4, hits: 1}
        damage: {torso: 5, front_left_leg: 3}
      - design: Reeve RVE-4M
        pilot: {name: Mei Lindqvist, callsign: Sparrow, gunnery: 4, piloting: 4}
        damage: {right_leg: 2}
      - design: Whippet WPT-2S
        pilot: {name: Dov Achterberg, callsign: Burr, gunnery: 4, piloting: 5, hits: 3}
        status: destroyed

  - name: Armor Platoon
    units:
      - design: Redoubt Battle Tank
        pilot: {name: Sgt. Ruth Adeyemi, gunnery: 3, piloting: 4}
        damage: {front: 4, turret: 1}
      - design: Skipjack Hovertank
        count: 2
        pilot: {gunnery: 4, piloting: 5}
      - design: Darter Gunship
        pilot: {name: Noor Haddad, callsign: Midge, gunnery: 4, piloting: 3}
      - design: Picket Battle Armor
        pilot: {name: Cpl. Józef Wrona, gunnery: 3, piloting: 4}

  - name: Air Wing
    units:
      - design: Lammergeier LMG-7
        pilot: {name: Yara Castellanos, callsign: Harpoon, gunnery: 3, piloting: 3}
        damage: {nose: 3}
        stores: {torpedo: 1, heat_seeking: 2, chaff_pod: 1}
      - squadron: Gannet Squadron
        fighters:
          - design: Lammergeier LMG-7
            pilot: {name: Anselm Roy, callsign: Deacon, gunnery: 3, piloting: 4}
          - design: Lammergeier LMG-7
            pilot: {name: Freya Oduya, callsign: Gale, gunnery: 4, piloting: 4}
          - design: Petrel PTL-3
            pilot: {name: Lev Marchetti, callsign: Ember, gunnery: 3, piloting: 4}
          - design: Petrel PTL-3
            pilot: {name: Kit Nakamura, callsign: Flint, gunnery: 4, piloting: 4, hits: 1}
          - design: Petrel PTL-3
            pilot: {name: Sunniva Berg, callsign: Tern, gunnery: 4, piloting: 5}
          - design: Petrel PTL-3
            pilot: {name: Emeka Dunn, callsign: Latch, gunnery: 4, piloting: 5}
            status: in_bay

  - name: Fleet
    units:
      - design: Cairn (3015)
        name: Long Odds
        pilot: {name: Capt. Priya Salazar, gunnery: 4, piloting: 4}
        damage: {nose: 6}
      - design: Tribune Light Cruiser
        name: Patient Creditor
        pilot: {name: Cdre. Halvard Osei, gunnery: 3, piloting: 4}
        damage: {fore_left: 4}
