cards:
  - title: A loadout card
    unit:
      kind: unit
      design: Skua SKA-4T
      pilot: {name: Ada Quill, gunnery: 3, piloting: 4}
      stores: {heat_seeking: 2, torpedo: 1, chaff_pod: 1}
    labels:
      - {at: Gunnery, name: Skills, says: The numbers below already include this Gunnery.}
      - {at: at most, name: Load, says: "This is what you carry, against your limit."}
      - {at: Empty, name: Thrust, says: "Your safe / max thrust at each load. Start in the outlined panel, and move right as missiles leave."}
      - {at: Heat-seeking, name: Missile and boxes, says: "Cross off a box for each one that you launch, and subtract its load."}
      - {at: Range in hexes, name: Number needed, says: "Find the target’s range, and read the number to roll on 2d6. A dash means that you cannot fire."}
      - {at: Ground, name: Ground, says: "Use this number against a unit on the ground, at any range."}
      - {at: Damage, name: Damage, says: The target crosses off this much standard damage for a hit.}
      - {at: top AV, name: Top AV, says: "In space, a hit forces a critical check if this beats the target’s threshold. Capital targets use the second figure."}
      - {at: Fire only at, name: Its own rules, says: These replace the steps below where they differ.}
      - {at: Resolve, name: Steps, says: Follow these in order for each attack.}
terms:
  Store: A missile, pod or bomb that a craft carries outside.
  Load: The weight of what a craft carries. A bomb is 1 load, a missile 2 and a torpedo 6. Load costs thrust.
  Missile slot: The room for one ordinary missile or chaff pod.
  Safe and max thrust: Spend up to safe thrust each turn without penalty, and never more than max thrust.
  TMM: Target movement modifier. On the ground map, attackers add it to their number needed.
  AV: "Attack value: damage in the original game’s points, before it is converted for Override."
  Capital target: A JumpShip, WarShip, station or squadron. It marks one carry box per point of standard damage. Every 10 cost it one armor circle.
  Control roll penalties: What damage and speed add to the number that a craft needs to stay in control.
  Point defense system: An anti-missile system, or a ship’s small guns that can shoot at missiles.
  HARM: A missile that homes on the radar of a ship’s weapons.
  C-bills: BattleTech’s money.
