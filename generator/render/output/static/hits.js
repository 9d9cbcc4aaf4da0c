// Counting a hit onto a location's pips. Which pips, in what order and at what scale is all in its data.

const POINT_FOR_PIP = { pips: 1, points: 1 };

export const carryKey = (location) => location.carry?.steps[0].key;

export const routeOf = (location) => [...location.layers, ...(location.overflow ?? [])];

// Gives the counts after so many points, and the points that found no pip. `before` has the counts without them.
export function applyHit(location, points, scale = POINT_FOR_PIP, before, marks) {
  const counts = {};
  let spare = points * scale.pips;
  if (scale.points > 1) {
    const carried = before[carryKey(location)] + points;
    counts[carryKey(location)] = carried % scale.points;
    spare = Math.floor(carried / scale.points);
  }
  for (const { key, takes } of routeOf(location)) {
    const room = marks.size(key) - before[key];
    const crossed = Math.min(Math.floor(spare / takes), room);
    counts[key] = before[key] + crossed;
    spare -= crossed * takes;
    if (crossed < room) break;
  }
  return { counts, spare: spare ? (spare * scale.points) / scale.pips : 0 };
}

// A repair clears the location's own pips, from the inside out.
export function applyRepair(location, points, scale = POINT_FOR_PIP, before) {
  const counts = {};
  let pips = points * scale.pips;
  let carry = 0;
  if (scale.points > 1) {
    const carried = before[carryKey(location)] - points;
    pips = Math.max(Math.ceil(-carried / scale.points), 0);
    carry = carried + pips * scale.points;
  }
  for (const { key } of [...location.layers].reverse()) {
    const cleared = Math.min(pips, before[key]);
    counts[key] = before[key] - cleared;
    pips -= cleared;
  }
  if (scale.points > 1) counts[carryKey(location)] = pips ? 0 : carry;
  return { counts, spare: 0 };
}
