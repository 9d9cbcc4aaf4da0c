# Each rule in words, for loadout cards, squadron sheets and the reference sheet. `f` is figures.yaml.
# ‡ marks our interpretation.

# The steps of an attack, each as its lead and its text.
rules:
  declare:
    - Declare
    - When movement ends, launch any number of missiles at a target that you can see in your front arc. The launching craft fires no other weapons this turn.
  point_defense:
    - Point defense
    - The target rolls 2d6 per point defense system facing you. {f.point_defense}+ destroys one missile{torpedo_note}.
  chaff:
    - Chaff
    - A target attacked from the side or rear may drop chaff pods, and roll 2d6 per pod. The missile’s own rules say what roll stops it.
  opposed_roll:
    - Opposed roll
    - You and the target each roll 2d6. Each subtracts their own {penalties}.‡ Add the target’s result to the number that you need to hit. Then subtract your result.
  target_roll:
    - Target’s roll
    - >-
      In the opposed roll, a target that gives up its fire to evade adds {f.opposed[evading]} to its dice. A DropShip subtracts {dropship}, and a WarShip {warship}. Against a JumpShip or station, neither side rolls.
  attack: [Attack, "Roll 2d6 per missile. You hit on the number needed or more. Add the modifiers that your guns would take, except for range."]
  ground_strike:
    - Ground target
    - Use the Ground number and your usual strike modifiers. Skip the opposed roll. You cannot target infantry or battle armor.

phrases:
  torpedo_hits: ". Destroying a torpedo needs {f.missiles[torpedo].hits_to_destroy} such rolls"
  with_piloting: Piloting and control roll penalties
  without_piloting: control roll penalties

  # A store's own rules go by its key. Those that end in `_on_ground` are left out in space.
  dumb_fire: You may fire other weapons in the same turn.
  dumb_fire_on_ground: You may aim it at buildings.
  heat_seeking: >-
    Fire only at a target’s rear. You need {engines} less for every {f.heat_seeker[engine_hits]} engine hits that the target has.
  heat_seeking_on_ground: You need {hot} less against a ’Mech at heat {hot_from} or more.
  harm: A ship counts as armed if the side you attack has a working weapon. A hit also destroys one random bay or weapon on that side.
  harm_on_ground: Its only ground targets are gun emplacements and landed DropShips.
  friend_or_foe: >-
    It attacks the nearest enemy in any direction, even unseen. A friend with sensor damage counts as an enemy.
    Add only the target’s modifiers, such as for evading or for the facing attacked.
  torpedo: >-
    Fire only at targets of {f.torpedo[least_tons]} tons or more. On a hit, make one extra critical check.
    If point defense hits it once, your attack roll needs {f.torpedo[damaged_to_hit]} more, and deals only {damaged_torpedo} damage.
  chaff_pod: >-
    You may drop pods against one missile that attacks your side or rear. Roll 2d6 per pod. {f.missiles[heat_seeking].chaff}+ stops a heat-seeking or friend-or-foe missile, and {f.missiles[image_recognition].chaff}+ an image-recognition one. {f.missiles[heat_seeking].chaff}+ also stops a salvo from a guided launcher (Streak, ATM, Artemis or Narc).
  unopposed: It never makes an opposed roll.
  stopped_by_chaff: Chaff stops it on {needed}+.
  ignores_chaff: Chaff cannot stop it.

  bomb: Deal {damage} per hit.
  area_bomb: Deal {damage} in the hex hit, and {further} from it.

  load: You carry {carried} of at most {capacity}. {thrust_loss}
  load_limit: A fighter carries at most 1 load per full {f.tons_per_bomb} tons of its weight. {thrust_loss}
  thrust_loss: Lose 1 safe thrust per {f.load_per_thrust} load, rounded up.
  launch: Cross off a box for each one used.
  hot_launch: "{launch} Add {heat} heat per missile."
