// The play screen: which unit is on show, what is open over it, and the buttons at its foot.
// The tablet file and the web page each start it with a `host`:
//   worksOut      whether cardwright is there to record each mark, and to send the figures that follow
//   cardsOf(unit) gives a promise of the unit's cards
//   onChange()    is told of each mark and each Undo

import { drawBoard, drawDock } from "./board.js";
import { byId, fill, make } from "./dom.js";
import { Marks, recall, remember } from "./marks.js";
import { About, HitPad, Sheet, TallyPad } from "./pads.js";
import { showMarks, tapCard } from "./paper.js";
import { ACTIVE, DESTROYED, drawTab, drawUnitList, isMarkedDestroyed, listPlaces } from "./units.js";
import { listGunMarks } from "./weapons.js";

const CHOICES = "cardwright play choices";
// screen.css has the same query.
const TABLET = matchMedia("(min-width: 700px) and (min-height: 540px)");
const NOT_KEPT = "This browser does not keep marks. Save the roster before you close the page.";

export class Screen {
  constructor(game, host) {
    Object.assign(this, { host, worksOut: host.worksOut, choices: recall(CHOICES) ?? {}, pad: null, face: "" });
    for (const [name, color] of Object.entries(game.colors)) document.body.style.setProperty(`--${name}`, color);
    document.body.classList.add("live");
    byId("list").onclick = () => this.showList(!document.body.classList.contains("listing"));
    byId("paper").onclick = (event) => this.tapPaper(event);
    byId("trouble").onclick = () => this.complain("");
    addEventListener("keydown", ({ key }) => key === "Escape" && this.open(null));
    TABLET.addEventListener("change", () => this.draw());
    keepAwake();
    this.load(game);
  }

  load(game) {
    for (const unit of game.units) Object.assign(unit.marks, listGunMarks(unit));
    this.marks = new Marks(game, this.worksOut);
    this.units = new Map(game.units.map((unit) => [unit.id, unit]));
    this.places = listPlaces(this.marks, game.units);
    fill(byId("tabs"), drawUnitList(this));
    this.goTo(location.hash.replace("#unit-", "") || game.opens_on);
  }

  // These take the place of all the sheets of one unit of the roster, which may now be more or fewer.
  update(units) {
    const entryOf = (id) => id.split("-")[0];
    const replaced = [...this.units.keys()].filter((id) => entryOf(id) === entryOf(units[0].id));
    const [before, pad] = [this.unit, this.pad];
    for (const id of replaced.slice(units.length)) this.units.delete(id);
    for (const unit of units) this.units.set(unit.id, unit);
    if (replaced.length !== units.length) {
      this.places = listPlaces(this.marks, [...this.units.values()]);
      fill(byId("tabs"), drawUnitList(this));
    }
    this.unit = this.units.get(before.id) ?? units[0];
    if (pad?.key && !pad.location) this.pad = null;
    this.drawTabs(units.map(({ id }) => id));
    this.draw();
  }

  goTo(id) {
    const before = this.unit;
    this.unit = this.units.get(id) ?? this.units.get(this.places[0].id);
    this.pad = null;
    if (!TABLET.matches || this.face === "back") this.face = "";
    history.replaceState(null, "", `${location.search}#unit-${this.unit.id}`);
    this.drawTabs([before?.id]);
    this.draw();
    this.showList(false);
    byId("middle").scrollTo(0, 0);
  }

  showList(isOpen) {
    document.body.classList.toggle("listing", isOpen);
    byId("list").setAttribute("aria-expanded", isOpen);
    byId("tabs").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // `pad` is the number pad that counted this mark. Any other mark ends the sum on an open one.
  mark(counts, said, pad) {
    this.marks.set(counts, this.unit.id, [this.pad?.member, said].filter(Boolean).join(", "));
    if (!pad) this.pad?.restart?.();
    this.complain("");
    this.draw();
    this.host.onChange?.();
  }

  undo() {
    const { unit } = this.marks.undo();
    this.pad?.restart?.();
    if (unit === this.unit.id) this.draw();
    else this.goTo(unit);
    this.host.onChange?.();
  }

  choose(name, value) {
    this.choices[name] = value;
    remember(CHOICES, this.choices);
    this.draw();
  }

  complain(text) {
    const said = text || (this.marks.isKept || this.worksOut ? "" : NOT_KEPT);
    byId("trouble").classList.toggle("closable", Boolean(text));
    Object.assign(byId("trouble"), { textContent: said, hidden: !said });
  }

  // `sought` is the id of a mark to bring into sight.
  open(pad, sought) {
    this.pad = pad;
    if (!pad) this.wasTappedOnLeft = false;
    this.draw();
    byId("pad").scrollTo(0, 0);
    const found = sought && document.querySelector(`${pad.key ? "#board" : "#pad"} [data-mark="${CSS.escape(sought)}"]`);
    found?.scrollIntoView({ block: "nearest" });
  }

  // Repair lasts until the pad is closed, and so outlasts a move to another location.
  openHit({ layers: [{ key }] }) {
    const isReversed = this.pad instanceof HitPad && this.pad.isReversed;
    this.open(Object.assign(new HitPad(this, key), { isReversed }), key);
  }

  openTally(tally) {
    this.open(new TallyPad(this, tally, this.pad instanceof Sheet ? this.pad : null));
  }

  openSheet(title, listControls, sought) {
    this.open(new Sheet(this, title, listControls), sought);
  }

  openBoxes(sought) {
    this.openSheet(this.unit.sheet_title, (unit) => unit.controls ?? [], sought);
  }

  openMember(key, sought) {
    const find = (unit) => unit.locations.find(({ layers }) => layers[0].key === key);
    const { badge, label } = find(this.unit);
    const sheet = new Sheet(this, `#${badge} ${label}`, (unit) => find(unit)?.controls ?? []);
    this.open(Object.assign(sheet, { member: label }), sought);
  }

  openAbout() {
    this.open(new About(this));
  }

  // A phone's card is for reading, and a tap zooms it. On a tablet, the pad opens on the other side from the tap,
  // and otherwise on the left, clear of a silhouette.
  tapPaper(event) {
    const middle = byId("middle");
    const { left, top, width, height } = byId("paper").getBoundingClientRect();
    const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
    if (TABLET.matches && this.unit.statuses) {
      this.wasTappedOnLeft = across < 0.5;
      tapCard(this, event);
      return;
    }
    byId("paper").classList.toggle("zoomed");
    middle.scrollTo(across * middle.scrollWidth - middle.clientWidth / 2, down * middle.scrollHeight - middle.clientHeight / 2);
  }

  // "front" or "back" while a card is on show, and "" for the large rows.
  get shownFace() {
    const hasRows = this.unit.statuses && (!TABLET.matches || this.choices.rows);
    return this.face || (hasRows ? "" : "front");
  }

  turnTo(face) {
    this.face = TABLET.matches && face !== "back" ? "" : face;
    this.pad = null;
    byId("paper").classList.remove("zoomed");
    if (TABLET.matches && face !== "back") this.choose("rows", !face);
    else this.draw();
    byId("middle").scrollTo(0, 0);
  }

  draw() {
    const face = this.shownFace;
    document.body.dataset.face = face;
    document.body.classList.toggle("padded", Boolean(this.pad));
    document.body.style.setProperty("--accent", `var(--${this.unit.rules}, var(--ink))`);
    byId("pad").classList.toggle("on-left", face === "front" && !this.wasTappedOnLeft);
    fill(byId("board"), !face && drawBoard(this));
    fill(byId("dock"), (!face || (face === "front" && TABLET.matches)) && drawDock(this, Boolean(face)));
    fill(byId("pad"), this.pad?.draw());
    fill(byId("foot"), this.drawUndo(), this.pad ? this.drawPadButtons() : this.drawUnitButtons(face));
    this.drawTabs([this.unit.id]);
    if (face) this.drawPaper();
  }

  drawTabs(ids) {
    for (const [index, place] of this.places.entries()) {
      const item = byId("tabs").children[index];
      if (ids.includes(place.id)) fill(item, item.querySelector("h2"), drawTab(this, place));
    }
  }

  // Marks show on the card at once. Where figures follow them, it is fetched again once all are recorded.
  async drawPaper() {
    const { unit, marks } = this;
    const paper = byId("paper");
    if (this.papered?.id !== unit.id) paper.replaceChildren();
    showMarks(this, paper);
    if (this.papered === unit || (marks.unsent.length && paper.firstChild)) return;
    this.papered = unit;
    const cards = await this.host.cardsOf(unit).catch(() => (this.papered = { id: unit.id }));
    if (this.papered !== unit) return;
    fill(paper, cards);
    showMarks(this, paper);
  }

  drawUndo() {
    const last = this.marks.history.at(-1);
    const elsewhere = last && last.unit !== this.unit.id && this.units.get(last.unit)?.title;
    const said = last ? [elsewhere, last.said].filter(Boolean).join(": ") : "Nothing to undo";
    const options = { "aria-label": "Undo", disabled: last ? undefined : "", onclick: () => this.undo() };
    return make("button.undo", options, make("b", {}, "Undo"), make("small", {}, said));
  }

  drawPadButtons() {
    const { pad } = this;
    const reverse = () => {
      pad.isReversed = !pad.isReversed;
      pad.restart();
      this.draw();
    };
    return [
      pad.reverse && make("button.reverse", { "aria-pressed": pad.isReversed, onclick: reverse }, pad.reverse),
      make("button.main.done", { onclick: () => this.open(pad.sheet ?? null) }, "Done"),
    ];
  }

  drawUnitButtons(face) {
    const { unit } = this;
    if (!unit.statuses) return [];
    const isMarked = isMarkedDestroyed(this.marks, unit);
    const counts = Object.fromEntries(unit.statuses.map((id) => [id, isMarked ? ACTIVE : DESTROYED]));
    const toggle = () => this.mark(counts, isMarked ? "Back in play" : "Marked destroyed");
    const turn = (label, to) => make("button", { onclick: () => this.turnTo(to) }, label);
    const rows = turn("Large rows", "");
    return [
      make("button.destroy", { "aria-pressed": isMarked, onclick: toggle }, isMarked ? "Marked destroyed" : "Mark destroyed"),
      face === "front" ? rows : turn("Card", "front"),
      face === "back" ? rows : unit.has_back && turn("Card back", "back"),
    ];
  }
}

// A browser gives the lock only to a page on show, and takes it back when the page is hidden.
function keepAwake() {
  let lock = null;
  const request = async () => {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  };
  for (const name of ["visibilitychange", "click"]) document.addEventListener(name, request);
  request();
}
