// A unit's tables of weapons.

import { drawBox, isCrossed, tallyText } from "./controls.js";
import { make } from "./dom.js";

// A row starts with its box, its name and its tallies.
const BEFORE_COLUMNS = 3;

// The number of guns that a row is read for. Only a screen that works nothing out lets the player choose.
const gunsKey = (unit, row) => `${unit.id}/guns ${row.name} ${row.detail}`;

export function listGunMarks(unit) {
  const rows = (unit.tables ?? []).flatMap((table) => table.rows ?? []).filter((row) => row.volleys);
  return Object.fromEntries(rows.map((row) => [gunsKey(unit, row), [row.volleys[0].guns, row.guns, 0]]));
}

// The boxes and the tallies of all its weapons, as a sheet.
export function listWeaponControls(unit) {
  return (unit.tables ?? []).flatMap(({ rows = [] }) =>
    rows.flatMap(({ name, detail, group, boxes, tallies = [] }) => [
      ...(boxes ? [{ label: name, hint: group ?? detail, boxes }] : []),
      ...tallies,
    ]),
  );
}

export function drawTable(screen, { title, hint, columns = [], rows = [] }) {
  const heads = columns.map(({ head, above, style }) => make(`th.${style}`, {}, above && make("small", {}, above), head));
  const name = make("th.name", { colspan: BEFORE_COLUMNS }, make("b", {}, title), " ", make("small", {}, rows.length ? hint : "none"));
  const bodies = rows.map((row, index) => {
    const startsGroup = row.group && row.group !== rows[index - 1]?.group;
    const heading = startsGroup && make("tr.group", {}, make("th", { colspan: columns.length + BEFORE_COLUMNS }, row.group));
    return drawRow(screen, row, columns, heading);
  });
  return make("table", {}, make("thead", {}, make("tr", {}, name, heads)), bodies);
}

function drawRow(screen, row, columns, heading) {
  const { boxes = [], ranges = [], tallies = [] } = row;
  const chosen = row.volleys && !screen.worksOut && screen.marks.count(gunsKey(screen.unit, row));
  const { guns, cells = [], results = [] } = row.volleys?.find((volley) => volley.guns === chosen) ?? row;
  const drawn = boxes.map((box) => drawBox(screen, box, row.name));
  const lead = guns === undefined ? drawn.length === 1 && drawn.pop() : drawGuns(screen, row, guns);
  const reach = ranges.map(([modifier, last]) => make("span.range", {}, make("b", {}, modifier), last));
  const called = make("span", {}, make("span.called", {}, row.name), " ", make("small", {}, row.detail));
  const name = make(
    "td.name",
    { colspan: tallies.length ? 1 : 2 },
    make("div.title-line", {}, called, reach.length > 0 && make("span.ranges", {}, reach)),
    row.note && make("em", {}, row.note),
    drawn.length > 0 && make("div.below", {}, drawn),
  );
  const stocks = tallies.length > 0 && make("td", {}, tallies.map((tally) => drawTally(screen, tally)));
  const outcomes = results.map(([given, result]) => make("span.result", {}, make("small", {}, given), make("b", {}, result)));
  const lost = row.is_lost || guns === 0 || (boxes.length > 0 && boxes.every((box) => isCrossed(screen.marks, box)));
  return make(
    "tbody",
    { classes: { lost, "has-lead": guns === undefined } },
    heading,
    make("tr", {}, make("td.lead", {}, lead), name, stocks, cells.map((cell, index) => drawCell(cell, columns[index].style))),
    outcomes.length > 0 && make("tr.results", {}, make("td", { colspan: columns.length + BEFORE_COLUMNS }, make("div", {}, outcomes))),
  );
}

function drawCell(text, style) {
  const modifier = style === "modifier" ? Number(text.replace("−", "-")) : NaN;
  return make(`td.${style}`, { classes: { best: modifier <= 0, fair: modifier > 0 && modifier <= 2, long: text.length > 5 } }, make("span", {}, text));
}

function drawTally(screen, tally) {
  const options = { "aria-label": tally.label, "data-mark": tally.key, onclick: () => screen.openTally(tally) };
  return make("button.stock", options, make("b.written", {}, tallyText(screen.marks, tally)), tally.prefix);
}

function drawGuns(screen, row, guns) {
  if (screen.worksOut || !row.volleys) return make("b.guns", {}, `${guns}×`);
  const key = gunsKey(screen.unit, row);
  const scale = { label: "Guns", hint: "How many still fire?", steps: row.volleys.map((each) => ({ key, label: `${each.guns}`, count: each.guns })) };
  const onclick = () => screen.openSheet(row.name, () => [scale]);
  return make("button.guns.written", { "aria-label": `${row.name}: ${guns} guns`, onclick }, `${guns}×`);
}
