// The list of units: tabs on a phone, and a column on a tablet.

import { keysIn } from "./controls.js";
import { make, makeBar } from "./dom.js";

// The counts of a status.
export const ACTIVE = 0;
export const DESTROYED = 3;
const MOST_WIDE = 4;
const MOST_SHARING = 6;

export const isMarkedDestroyed = (marks, { statuses = [] }) => statuses.length > 0 && statuses.every((id) => marks.count(id) === DESTROYED);

export const isWreck = (marks, unit) => unit.state === "destroyed" || isMarkedDestroyed(marks, unit);

// The order is settled once, so that the list does not jump as damage is marked.
export function listPlaces(marks, units) {
  const sides = [...new Set(units.map((unit) => unit.side))];
  const places = units.map((unit) => {
    const isOut = isWreck(marks, unit);
    const group = [unit.side, isOut ? "Out" : unit.group].filter(Boolean).join(" · ");
    return { id: unit.id, group, brief: unit.group, rank: [unit.statuses ? sides.indexOf(unit.side) : sides.length, Number(isOut), ...unit.rank] };
  });
  const difference = (one, other) => one.rank.map((number, at) => number - other.rank[at]).find(Boolean);
  return places.sort((one, other) => difference(one, other) ?? one.group.localeCompare(other.group));
}

// So few tabs share a phone's width, and each is one tap away. The summary is then only in the whole list.
export function drawUnitList(screen) {
  const isUnit = ({ id }) => Boolean(screen.units.get(id).statuses);
  const count = screen.places.filter(isUnit).length;
  return screen.places.map((place, index) => {
    const classes = { shares: count <= MOST_SHARING, narrow: count > MOST_WIDE, extra: !isUnit(place) };
    const startsGroup = place.group && place.group !== screen.places[index - 1]?.group;
    return make("li", { classes }, startsGroup && make("h2", {}, place.group), drawTab(screen, place));
  });
}

// Its bar is the share of its outermost pips that is left. A diamond stands for any harm beyond those.
export function drawTab(screen, { id, brief }) {
  const { marks } = screen;
  const unit = screen.units.get(id);
  const { locations = [], members = [] } = unit;
  const firsts = locations.map(({ layers }) => layers[0]).filter(({ key }) => marks.isHarm(key));
  const outer = (firsts.every((layer) => layer.is_square) ? firsts : firsts.filter((layer) => !layer.is_square)).map(({ key }) => key);
  const sum = (measure) => outer.reduce((total, key) => total + measure(key), 0);
  const [left, whole] = [sum((key) => marks.left(key)), sum((key) => marks.size(key))];
  const slight = new Set([...outer, ...keysIn(locations.map(({ carry }) => carry))]);
  const isHurt = Object.keys(unit.marks ?? {}).some((key) => marks.isHarm(key) && marks.count(key) && !slight.has(key));
  const flying = members.filter((member) => !member.is_destroyed && marks.count(member.status) === ACTIVE).length;
  const wreck = isWreck(marks, unit);
  const share = whole > 0 && `${Math.max(Math.floor((100 * left) / whole), left && 1)}%`;
  const said = wreck ? "Destroyed" : members.length ? `${flying} of ${members.length}` : brief;
  const options = { classes: { wreck, hurt: isHurt && !wreck }, "aria-label": unit.label, "aria-current": unit === screen.unit, "data-unit": id };
  return make(
    "button.unit",
    { ...options, onclick: () => screen.goTo(id) },
    make("span.name", {}, make("b", {}, unit.title), " ", make("span", { classes: { number: unit.variant?.includes("#") } }, unit.variant?.replace(/^.*(?=#)/, ""))),
    make("span.share", {}, make("small", { classes: { plain: said === brief } }, said), make("b", {}, !wreck && share)),
    whole > 0 && makeBar(wreck ? 0 : left, whole),
  );
}
