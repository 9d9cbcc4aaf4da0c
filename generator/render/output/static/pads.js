// What opens over a unit: the number pad for a hit or a tally, a sheet of boxes, and the unit's details.
// Each has `draw`. One that can count backwards also has `reverse`, the label of the button for that.

import { wordVerdict } from "./board.js";
import { drawBox, drawControl, drawPips, tallyCount, tallyText } from "./controls.js";
import { make } from "./dom.js";
import { applyHit, applyRepair, carryKey, routeOf } from "./hits.js";

const KEYS = 20;
const MOST_PIPS = 60;

function drawTitle(title, note, badge) {
  return make("div.pad-title", {}, badge && make("b.badge", {}, badge), make("h2", {}, title), make("small", {}, note));
}

// A key records at once, and keys add up until the pad is closed or something else is marked.
class NumberPad {
  constructor(screen) {
    this.screen = screen;
    this.isReversed = false;
    this.restart();
  }

  restart() {
    Object.assign(this, { total: 0, lastKey: 0, before: null, spare: 0 });
  }

  press(number) {
    this.before ??= Object.fromEntries(this.listKeys().map((key) => [key, this.screen.marks.count(key)]));
    this.total += number;
    this.lastKey = number;
    this.screen.mark(this.countTotal(), this.wordStep(number), this);
  }

  drawKeys() {
    const keys = Array.from({ length: KEYS }, (_, index) => index + 1).map((number) =>
      make("button.key", { classes: { last: number === this.lastKey }, onclick: () => this.press(number) }, number),
    );
    return make("div.keys", { classes: { reversed: this.isReversed } }, keys);
  }

  drawReport(lead, rest) {
    return make("p.report", { role: "status", classes: { counted: this.total, reversed: this.isReversed } }, make("b", {}, lead), " ", rest);
  }
}

export class HitPad extends NumberPad {
  reverse = "Repair";

  constructor(screen, key) {
    super(screen);
    this.key = key;
  }

  get location() {
    return this.screen.unit.locations.find(({ layers }) => layers[0].key === this.key);
  }

  // The choice is remembered for all targets whose own scale is the same.
  get scale() {
    const { scales } = this.location;
    return scales?.find(({ name }) => name === this.screen.choices[`scale ${scales[0].name}`]) ?? scales?.[0];
  }

  listKeys() {
    return [...routeOf(this.location).map(({ key }) => key), carryKey(this.location)].filter(Boolean);
  }

  countTotal() {
    const apply = this.isReversed ? applyRepair : applyHit;
    const { counts, spare } = apply(this.location, this.total, this.scale, this.before, this.screen.marks);
    this.spare = spare;
    return counts;
  }

  wordStep(number) {
    const words = [number, this.scale?.name.toLowerCase(), this.isReversed && "repaired"];
    return `${this.location.label}, ${words.filter(Boolean).join(" ")}`;
  }

  wordChanges() {
    const { marks } = this.screen;
    const change = (key) => Math.abs(marks.count(key) - this.before[key]);
    const words = routeOf(this.location).map(({ key, name }) => change(key) && `${change(key)} ${name}`);
    const carry = carryKey(this.location);
    if (carry && change(carry)) words.push(`carry ${this.before[carry]} to ${marks.count(carry)}`);
    if (this.spare) words.push(`${this.spare} left over`);
    return words.filter(Boolean).join(", ") || "nothing to mark";
  }

  draw() {
    const { screen, location } = this;
    const route = routeOf(location);
    const order = route.length > 1 && route.map(({ name }) => name).join(", then ");
    const counted = this.isReversed ? "repaired" : (this.scale?.name.toLowerCase() ?? location.counts);
    const asked = this.isReversed ? "Tap how much to repair." : "Tap the number. Keys add up.";
    return [
      drawTitle(location.label, [location.note, order].filter(Boolean).join(" · "), location.badge),
      make("div.layers", {}, route.map((layer) => drawPips(screen, layer, MOST_PIPS / route.length, this.before?.[layer.key]))),
      this.total ? this.drawReport(`${this.total} ${counted}:`, this.wordChanges()) : this.drawReport("", asked),
      location.scales && make("div.switch", {}, location.scales.map((scale) => this.drawScaleChoice(scale))),
      this.drawKeys(),
      make("div.shortcuts", {}, this.drawShortcuts()),
    ];
  }

  drawScaleChoice(scale) {
    const onclick = () => {
      this.restart();
      this.screen.choose(`scale ${this.location.scales[0].name}`, scale.name);
    };
    const options = { "aria-label": scale.name, "aria-pressed": scale === this.scale, onclick };
    return make("button", options, make("b", {}, scale.name), " ", make("small", {}, scale.hint));
  }

  drawShortcuts() {
    const { screen, location } = this;
    const { shortcuts = [], carry, controls } = location;
    const openBoxes = () => (controls ? screen.openMember(this.key) : screen.openBoxes());
    return [
      (controls || screen.unit.controls) && make("button.onward", { onclick: openBoxes }, controls ? "Criticals and status ›" : `${screen.unit.sheet_title} ›`),
      carry && make("button.onward", { onclick: () => screen.openSheet(location.label, () => [carry]) }, `Carry ${screen.marks.count(carryKey(location))} ›`),
      shortcuts.map((box) => drawBox(screen, box, location.label, true)),
    ];
  }
}

export class TallyPad extends NumberPad {
  // Done goes back to `sheet`, if the tally was opened from one.
  constructor(screen, tally, sheet) {
    super(screen);
    Object.assign(this, { tally, sheet, reverse: tally.counts_down ? "Put back" : "Take off" });
  }

  listKeys() {
    return [this.tally.key];
  }

  countTotal() {
    const { key } = this.tally;
    return { [key]: tallyCount(this.screen.marks, this.tally, this.isReversed ? -this.total : this.total, this.before[key]) };
  }

  get verb() {
    if (this.tally.counts_down) return this.isReversed ? "put back" : "spent";
    return this.isReversed ? "taken off" : "added";
  }

  wordStep(number) {
    return `${this.tally.label}, ${number} ${this.verb}`;
  }

  draw() {
    const { screen, tally } = this;
    const clear = () => screen.mark({ [tally.key]: 0 }, `${tally.label} cleared`);
    return [
      make("div.pad-title", {}, make("h2", {}, tally.label), make("b.written", {}, tallyText(screen.marks, tally))),
      this.total ? this.drawReport(`${this.total} ${this.verb}`) : this.drawReport("", `Tap how much is ${this.verb}. Keys add up.`),
      this.drawKeys(),
      make("div.shortcuts", {}, !tally.counts_down && make("button.onward", { onclick: clear }, "Set to 0")),
    ];
  }
}

export class Sheet {
  // `listControls` is given the unit as it stands, since a mark may add or take away boxes.
  constructor(screen, title, listControls) {
    Object.assign(this, { screen, title, listControls });
  }

  draw() {
    const { screen } = this;
    const controls = this.listControls(screen.unit);
    // A sheet of one scale has done its job after one tap.
    const afterStep = controls.length === 1 ? () => screen.open(null) : undefined;
    return [drawTitle(this.title, screen.unit.label), controls.map((control) => drawControl(screen, control, afterStep))];
  }
}

export class About {
  constructor(screen) {
    this.screen = screen;
  }

  draw() {
    const { unit, worksOut } = this.screen;
    const alerts = [wordVerdict(this.screen), ...unit.warnings].filter(Boolean);
    const asPrinted = "This file works nothing out, so its figures stay as they were when it was made.";
    const remarks = [...new Set([unit.subtitle, unit.type, !worksOut && asPrinted])].filter(Boolean);
    return [
      drawTitle(unit.label),
      alerts.map((text) => make("p.remark", {}, make("strong", {}, text))),
      remarks.map((text) => make("p.remark", {}, text)),
    ];
  }
}
