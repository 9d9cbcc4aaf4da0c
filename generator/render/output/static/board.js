// The unit on show: its heading, figures, locations and weapons, and the dock below them.

import { currentStep, drawControl, drawPips, drawScale, drawTick, isCrossed, keysIn, tallyNumber, tallyText, tapBox } from "./controls.js";
import { make } from "./dom.js";
import { carryKey } from "./hits.js";
import { DESTROYED, isWreck } from "./units.js";
import { drawTable } from "./weapons.js";

const FEW_PIPS = 6;
const MOST_PIPS = 40;
const MOST_PIPS_WIDE = 60;
const MOST_PINNED = 4;
const MOST_TICKS = 6;
// In all the figures of a unit, at their full size.
const MOST_LETTERS = 26;

export function drawBoard(screen) {
  const { readouts = [], pencils = [], locations = [], tables = [], controls = [], remarks } = screen.unit;
  const figures = [...readouts.map(drawReadout), ...pencils.map((pencil) => drawPencil(screen, pencil))];
  const letters = figures.reduce((total, figure) => total + figure.lastChild.textContent.length, 0);
  // All the narrow tiles have pips, or else all have bars.
  const longest = (among) => Math.max(...among.flatMap(({ layers }) => layers).map(({ key }) => screen.marks.size(key)));
  const most = longest(locations.filter((location) => !location.is_wide)) > MOST_PIPS ? FEW_PIPS : MOST_PIPS;
  const tiles = locations.map((location) => drawLocation(screen, location, most));
  const few = longest(locations) <= (locations.length === 1 ? 2 * FEW_PIPS : FEW_PIPS);
  return [
    make(
      "div.state",
      {},
      drawHeading(screen),
      figures.length > 0 && make("div.figures", { classes: { crowded: letters > MOST_LETTERS } }, figures),
      make("div.locations", { classes: { few } }, tiles),
    ),
    make(
      "div.tables",
      {},
      tables.map((table) => drawTable(screen, table)),
      !locations.length && controls.map((control) => drawControl(screen, control)),
      make("div.remarks", {}, remarks.map(({ lead, text }) => make("p", {}, lead && make("b", {}, lead), " ", text))),
    ),
  ];
}

// The tablet file's verdict is that of its cards, and so holds only until a mark is made.
export function wordVerdict({ unit, marks, worksOut }) {
  const isCurrent = worksOut || Object.keys(unit.marks).every((id) => marks.count(id) === marks.asGiven(id));
  if (isCurrent && unit.verdict) return `${unit.verdict}: ${unit.details}`;
  return isWreck(marks, unit) ? "Destroyed." : "";
}

// The verdict takes the place of the subtitle, so that nothing below moves when it comes.
function drawHeading(screen) {
  const { title, variant, subtitle, skills = [], warnings } = screen.unit;
  const verdict = wordVerdict(screen);
  const names = make(
    "span.names",
    {},
    make("span.title", {}, make("b", {}, title), " ", variant),
    verdict ? make("strong.verdict", {}, verdict) : make("small", {}, subtitle),
  );
  const more = make("span.about", { classes: { warns: warnings.length } }, warnings.length ? "!" : "i");
  return make("button.heading", { onclick: () => screen.openAbout() }, names, skills.map(drawReadout), more);
}

function drawReadout({ label, value, alert }) {
  const figure = make("b", { classes: { long: value.length > 13 } }, value, alert && make("sup", {}, alert));
  return make("span.figure", {}, make("small", {}, label), figure);
}

function drawPencil(screen, { label, controls }) {
  const [first] = controls;
  const index = screen.unit.pencils.findIndex((pencil) => pencil.label === label);
  const onclick = () => {
    if (first.key && controls.length === 1) screen.openTally(first);
    else screen.openSheet(label, (unit) => unit.pencils[index]?.controls ?? []);
  };
  const value = wordPencil(screen.marks, controls) || "–";
  const written = make("b.written", { classes: { long: value.length > 6 } }, value);
  return make("button.figure", { "aria-label": `${label}: ${value}`, onclick }, make("small", {}, label), written);
}

// Tallies with a prefix are listed, as in "A2 B3". Of others, the least is given.
function wordPencil(marks, controls) {
  const [first] = controls;
  if (first.steps) return currentStep(marks, first)?.label;
  const written = controls.filter((tally) => tallyNumber(marks, tally));
  if (first.prefix) return written.map((tally) => tally.prefix + tallyText(marks, tally)).join(" ");
  const [least] = [...controls].sort((one, other) => tallyNumber(marks, one) - tallyNumber(marks, other));
  return tallyText(marks, least);
}

function drawLocation(screen, location, most) {
  const { marks, unit } = screen;
  const { label, badge, layers, note } = location;
  const wide = location.is_wide || unit.locations.length === 1;
  const member = unit.members[location.member];
  const status = member && marks.count(member.status);
  const lost = member ? member.is_destroyed || status === DESTROYED : false;
  const isEmpty = layers.every(({ key }) => !marks.left(key)) && (member || layers.at(-1).is_square);
  const scale = location.controls?.find((control) => control.steps?.[0].key === member?.status);
  const alert = status ? currentStep(marks, scale)?.label : location.alert;
  const options = {
    classes: { wide, lost: lost || isEmpty, away: status },
    "aria-label": `${label}: ${layers.map(({ key, name }) => `${marks.left(key)} ${name}`).join(", ")} left`,
    "aria-expanded": screen.pad?.key === layers[0].key,
    "data-mark": layers[0].key,
    onclick: () => screen.openHit(location),
  };
  const left = layers.map(({ key, is_square }) => make("b.left", { classes: { square: is_square, none: !marks.left(key) } }, marks.left(key)));
  const pips = layers.map((layer) => drawPips(screen, layer, wide ? MOST_PIPS_WIDE : most));
  const carried = marks.count(carryKey(location));
  return make(
    "button.location",
    options,
    make("span.label", {}, badge && make("b.badge", {}, badge), make("b", {}, label), !member && make("small", {}, note)),
    make("span.layers", {}, pips, member && (alert ? make("strong", {}, alert) : make("small", {}, note?.split(" · ")[0]))),
    make("span.counts", {}, left, location.carry && make("span.carry", { classes: { none: !carried } }, make("small", {}, "carry"), make("b", {}, carried))),
  );
}

// Below the card itself, the dock also has the figures in pencil, and a button of full size for each location.
export function drawDock(screen, isBelowCard) {
  const { scales = [], pencils = [], locations } = screen.unit;
  // A unit without locations has room for all its boxes on its board.
  const controls = ((locations || isBelowCard) && screen.unit.controls) || [];
  const pinned = controls.filter((control) => control.is_pinned).slice(0, MOST_PINNED);
  const others = controls.filter((control) => !pinned.includes(control));
  const chips = [...pinned.map((row) => drawChip(screen, row)), others.length > 0 && drawMore(screen, others, pinned)];
  return [
    isBelowCard && locations && make("div.locations", {}, locations.map((location) => drawLocation(screen, location, 0))),
    isBelowCard && pencils.length > 0 && make("div.figures", {}, pencils.map((pencil) => drawPencil(screen, pencil))),
    scales.map((scale) => drawScale(screen, scale)),
    controls.length > 0 && make("div.chips", {}, chips),
  ];
}

// A chip with one box is that box. Any other opens the sheet, where each box is large enough to tap.
function drawChip(screen, { label, boxes = [] }) {
  const isOneBox = boxes.length === 1;
  const crossed = boxes.filter((box) => isCrossed(screen.marks, box)).length;
  const onclick = () => (isOneBox ? tapBox(screen, { ...boxes[0], label: "" }, label) : screen.openBoxes(boxes[0].key));
  const ticks = boxes.length > MOST_TICKS ? `${crossed} of ${boxes.length}` : boxes.map((box) => drawTick(screen, box));
  const options = { "aria-label": label, "aria-pressed": isOneBox ? crossed > 0 : undefined, classes: { hit: crossed }, onclick };
  return make("button.chip", options, make("b", {}, label), make("span", {}, ticks));
}

function drawMore(screen, controls, pinned) {
  const marked = new Set(keysIn(controls).filter((key) => screen.marks.count(key))).size;
  const title = keysIn(pinned).some((key) => screen.marks.isHarm(key)) ? "More" : screen.unit.sheet_title;
  const options = { "aria-label": title, classes: { hit: marked }, onclick: () => screen.openBoxes() };
  return make("button.chip", options, make("b", {}, `${title} ›`), marked > 0 && make("span", {}, `${marked} marked`));
}
