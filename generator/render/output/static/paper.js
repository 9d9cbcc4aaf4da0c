// The card itself: showing the marks on it, and what a tap on it means.

import { keysIn, tapStep } from "./controls.js";
import { carryKey } from "./hits.js";
import { listWeaponControls } from "./weapons.js";

// A tap means the nearest pip or box, up to this many pixels away. So no target is smaller than a finger.
const REACH = 64;

export function showMarks(screen, paper) {
  const { marks } = screen;
  for (const group of paper.querySelectorAll("[data-track]")) {
    const id = group.dataset.track;
    const [count, atStart] = [marks.count(id), marks.atStart(id)];
    group.classList.toggle("chosen", Boolean(screen.pad?.location?.layers.some(({ key }) => key === id)));
    for (const box of group.querySelectorAll("[data-index]")) {
      const index = Number(box.dataset.index);
      const isStep = box.classList.contains("step");
      box.classList.toggle("crossed", isStep ? index > 0 && index === count : index < count);
      box.classList.toggle("new", isStep ? index !== atStart : index >= atStart);
    }
  }
}

function findNearestBox({ target, clientX, clientY }) {
  let nearest = null;
  let least = REACH;
  for (const box of target.closest("svg.card")?.querySelectorAll("[data-track] > [data-index]") ?? []) {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - clientX, clientX - right, 0), Math.max(top - clientY, clientY - bottom, 0));
    if (distance < least) [nearest, least] = [box, distance];
  }
  return nearest;
}

// Only a step of a scale is large enough to be marked on the card. All else opens the pad or the sheet that has it.
export function tapCard(screen, event) {
  const box = findNearestBox(event);
  if (!box) return screen.open(null);
  const id = box.parentNode.dataset.track;
  const { locations = [], scales = [], controls = [] } = screen.unit;
  const holds = (part) => keysIn(part).includes(id);
  const scale = scales.find(holds);
  const struck = locations.find(({ layers }) => holds(layers));
  const carrying = locations.find((location) => carryKey(location) === id);
  const member = locations.find((location) => holds(location.controls));
  if (scale && box.classList.contains("step")) tapStep(screen, scale, scale.steps[box.dataset.index]);
  else if (scale) screen.openSheet(scale.label, () => [scale]);
  else if (struck) screen.openHit(struck);
  else if (carrying) screen.openSheet(carrying.label, () => [carrying.carry]);
  else if (member) screen.openMember(member.layers[0].key, id);
  else if (holds(controls)) screen.openBoxes(id);
  else screen.openSheet("Weapons", listWeaponControls, id);
}
