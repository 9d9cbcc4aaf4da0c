# A ProtoMech. Copy the figures of one of the Point from its Total Warfare record sheet.
# See its figures with:  cardwright stats protomech.yaml
kind: protomech
name: My ProtoMech
tech: clan
config: biped            # quad, which has no arms, or glider
tons: 6
walk: 5
jump: 0

armor:
  head: 3
  torso: 10
  arms: 2                # each
  legs: 6                # both together
  main_gun: 2            # leave it out if there is none

weapons:
  main_gun:
    - ER Medium Laser
  torso:
    - {name: SRM-2, shots: 10}    # a ProtoMech's ammunition goes by the shot
