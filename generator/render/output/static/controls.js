// The small parts that the board and the pads share: pips, boxes, scales and tallies.
// Each is given the `screen`, for its marks and for what a tap does.

import { make, makeBar } from "./dom.js";

const IN_A_RUN = 5;
const LONGEST_IN_BOX = 7;

// Gives the id of every mark within any part of a board.
export function keysIn(part) {
  if (typeof part !== "object" || part === null) return [];
  return part.key ? [part.key] : Object.values(part).flatMap(keysIn);
}

// Pips are never a target. More than `most` are a bar. Those from `since` on are of the hit being counted.
export function drawPips({ marks }, { key, is_square }, most, since = Infinity) {
  const [size, count, atStart] = [marks.size(key), marks.count(key), marks.atStart(key)];
  if (size > most) return make("span.pips", { classes: { square: is_square } }, makeBar(size - count, size));
  const pips = Array.from({ length: size }, (_, index) => {
    const isCrossed = index < count;
    return make("i", { classes: { crossed: isCrossed, new: isCrossed && index >= atStart, latest: isCrossed && index >= since } });
  });
  const runs = [];
  while (pips.length) runs.push(make("span", {}, pips.splice(0, IN_A_RUN)));
  return make("span.pips", { classes: { square: is_square } }, runs);
}

export const isCrossed = (marks, { key, number }) => marks.count(key) >= number;

// The tapped box becomes the last that is crossed. If it was that already, it is cleared.
export function tapBox(screen, { key, number, label }, owner) {
  const clears = screen.marks.count(key) === number;
  const named = [owner, label].filter(Boolean).join(": ");
  screen.mark({ [key]: clears ? number - 1 : number }, clears ? `${named} cleared` : named);
}

export function drawTick({ marks }, box, text = "") {
  const crossed = isCrossed(marks, box);
  return make("span.tick", { classes: { crossed, new: crossed && box.number > marks.atStart(box.key) } }, text);
}

// `owner` is the label of its row. A short label stands in the box, and a long one beside it.
export function drawBox(screen, box, owner, isLong = false) {
  const label = box.label ?? "";
  const options = {
    classes: { long: isLong },
    "aria-label": [owner, label].filter(Boolean).join(": "),
    "aria-pressed": isCrossed(screen.marks, box),
    "data-mark": box.key,
    onclick: () => tapBox(screen, box, owner),
  };
  return make("button.box", options, drawTick(screen, box, isLong ? "" : label), isLong && label);
}

export const currentStep = (marks, scale) => scale.steps.find(({ key, count }) => marks.count(key) === count);

// Where each step has a mark of its own, a tap clears the others, and a second tap its own.
export function tapStep(screen, scale, step) {
  const now = currentStep(screen.marks, scale);
  const ends = step === now && scale.steps.some(({ key }) => key !== step.key);
  const counts = Object.fromEntries(scale.steps.map(({ key }) => [key, 0]));
  const said = [scale.label, now && `${now.label} to`, ends ? "none" : step.label].filter(Boolean).join(" ");
  screen.mark(ends ? counts : { ...counts, [step.key]: step.count }, said);
}

export function drawScale(screen, scale, afterTap) {
  const now = currentStep(screen.marks, scale);
  const steps = scale.steps.map((step) => {
    const onclick = () => {
      tapStep(screen, scale, step);
      afterTap?.();
    };
    const options = { "aria-label": `${scale.label} ${step.label}`, "aria-pressed": step === now, "data-mark": step.key };
    return make("button.step", { ...options, classes: { word: step.label.length > 2 }, onclick }, step.label);
  });
  const caption = now?.effect ? make("strong", {}, now.effect) : make("small", {}, scale.hint);
  return make(
    "div.scale",
    { classes: { rising: scale.is_rising } },
    make("p", {}, make("b", {}, scale.label), caption),
    make("div.steps", {}, steps),
  );
}

export function tallyNumber(marks, { key, counts_down }) {
  return counts_down ? marks.left(key) : marks.count(key);
}

// As on the card, a plus stands for part of one more.
export function tallyText(marks, tally) {
  const number = tallyNumber(marks, tally);
  return Math.floor(number / tally.per).toLocaleString("en") + (number % tally.per ? "+" : "");
}

// Gives a tally's count once so much more is spent or added. Less than nothing takes some back.
export function tallyCount(marks, { key, per }, more, from = marks.count(key)) {
  return Math.min(Math.max(from + more * per, 0), marks.size(key));
}

function drawTallyRow(screen, tally) {
  const nudge = (sign, name, more) => {
    const count = tallyCount(screen.marks, tally, tally.counts_down ? -more : more);
    const onclick = () => screen.mark({ [tally.key]: count }, `${tally.label} ${sign}1`);
    return make("button.nudge", { "aria-label": `${tally.label}: one ${name}`, onclick }, sign);
  };
  const options = { "aria-label": tally.label, "data-mark": tally.key, onclick: () => screen.openTally(tally) };
  const value = make("button.written", options, tallyText(screen.marks, tally));
  const buttons = make("div.boxes", {}, nudge("−", "less", -1), value, nudge("+", "more", 1));
  return make("div.control.tally", {}, make("p", {}, make("b", {}, tally.label)), buttons);
}

// One line of a sheet of boxes.
export function drawControl(screen, control, afterStep) {
  if (control.steps) return drawScale(screen, control, afterStep);
  if (control.key) return drawTallyRow(screen, control);
  const { label, hint, boxes = [] } = control;
  const isLong = boxes.some((box) => box.label?.length > LONGEST_IN_BOX);
  return make(
    "div.control",
    {},
    make("p", {}, make("b", {}, label), hint && make("small", {}, hint)),
    make("div.boxes", { classes: { long: isLong } }, boxes.map((box) => drawBox(screen, box, label, isLong))),
  );
}
