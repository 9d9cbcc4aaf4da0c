# A force and its state. Edit it after each game and print it again:
#   cardwright roster roster.yaml
kind: roster
name: My Campaign
budget: 20000                      # Battle Value or points; the summary says how far under or over
# insignia: badges/company.png     # on every card below; a force may have its own
# catalogue: Imperial Navy         # for Gothic ships below, here or on a force
# fleet_list: Gothic Sector        # likewise

forces:
  - name: First Lance
    units:
      # A design is a name in the library, or a path from this file such as designs/my-mech.mtf.
      - design: Castellan CSN-9A
        pilot: {name: Ada Brandt, callsign: Lantern, gunnery: 3, piloting: 4, xp: 14, kills: 3}
        # picture: minis/castellan.jpg
        notes: Salvaged on Tamar   # on the card and the summary; no repair takes it away

      - design: Aurochs AUR-3F
        pilot: {name: Remy Sato, gunnery: 4, piloting: 5, hits: 1}
        damage:                    # boxes already crossed off on the card, armor first
          torso: 4
          front_left_leg: 2
          criticals: {gyro: 1}
          notes: [Field repairs cost 40 supply]

      - design: Skipjack Hovertank
        count: 2                   # two cards, numbered

      - design: Whippet WPT-2S
        status: destroyed          # stays on the summary, and gets no card

      - design: Reeve RVE-4M
        status: reserve            # on the summary, in no total, with no card

  - name: Air Support
    # A force may hold `forces` of its own as well as `units`.
    units:
      - design: Lammergeier LMG-7
        pilot: Ines Okafor         # a name alone leaves the skills blank
        stores: {heat_seeking: 2, chaff_pod: 1}

      - squadron: Red Squadron     # these share one sheet
        # aboard: Second Chance    # the `name` of its carrier
        fighters:
          - {design: Petrel PTL-3, count: 4, pilot: {gunnery: 4, piloting: 5}}
          - {design: Petrel PTL-3, count: 2, status: in_bay}

      - design: Cairn (3015)
        name: Second Chance        # the ship's own name
        # rules: override          # its ground card in place of its space sheet

spare_pilots:                      # for the summary; a force may have its own
  - {name: Bo Lind, gunnery: 4, piloting: 5}
