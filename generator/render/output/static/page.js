// The page: moving between units, zooming, and showing the marks.

const ZOOMS = [1, 2, 3.5, 6, 10];
const game = JSON.parse(document.getElementById("game").textContent);
const marks = new Marks(game);
const byId = (id) => document.getElementById(id);
const units = [...document.querySelectorAll(".unit")];
const links = [...document.querySelectorAll("nav a")];
const table = document.querySelector("main");
let shown = 0;
let zoom = 0;

function showUnit() {
  shown = Math.max(units.findIndex((unit) => `#${unit.id}` === location.hash), 0);
  units.forEach((unit, index) => (unit.hidden = index !== shown));
  links.forEach((link, index) => link.setAttribute("aria-current", index === shown));
  byId("title").textContent = links[shown].textContent;
  byId("previous").disabled = shown === 0;
  byId("next").disabled = shown === units.length - 1;
  openList(false);
  setZoom(0);
  table.scrollTo(0, 0);
  showMarks();
}

function goTo(index) {
  history.replaceState(null, "", `#${units[index].id}`);
  showUnit();
}

function openList(isOpen) {
  document.body.classList.toggle("listing", isOpen);
  byId("list").setAttribute("aria-expanded", isOpen);
}

// The middle of the view stays where it is.
function setZoom(step) {
  const growth = ZOOMS[step] / ZOOMS[zoom];
  const left = (table.scrollLeft + table.clientWidth / 2) * growth - table.clientWidth / 2;
  const top = (table.scrollTop + table.clientHeight / 2) * growth - table.clientHeight / 2;
  zoom = step;
  table.style.setProperty("--zoom", ZOOMS[zoom]);
  table.scrollTo(left, top);
  byId("smaller").disabled = zoom === 0;
  byId("larger").disabled = zoom === ZOOMS.length - 1;
}

function showMarks() {
  for (const group of units[shown].querySelectorAll("[data-track]")) showTrack(group);
  for (const input of units[shown].querySelectorAll("input")) {
    const id = input.dataset.figure;
    if (input.type === "checkbox") input.checked = marks.count(id) > 0;
    else input.value = inPencil(game.tracks[id], marks.count(id));
  }
  const isMarked = (id) => marks.count(id) !== marks.atStart(id);
  links.forEach((link, index) => link.classList.toggle("marked", game.units[index].some(isMarked)));
  byId("undo").disabled = !marks.history.length;
  byId("unkept").hidden = marks.isKept;
}

function showTrack(group) {
  const id = group.dataset.track;
  const crossed = new Set(marks.indexes(id));
  for (const box of group.querySelectorAll("[data-index]")) {
    const index = Number(box.dataset.index);
    const isStep = box.classList.contains("step");
    box.classList.toggle("crossed", isStep ? index > 0 && index === marks.count(id) : crossed.has(index));
    box.classList.toggle("new", isStep ? index !== marks.atStart(id) : index >= marks.atStart(id));
  }
}

// A figure such as fuel shows what is left. The same sum turns it back into a count.
function inPencil(track, count) {
  return track.writes === "left" ? track.size - count : count;
}

function announce(id) {
  const track = game.tracks[id];
  const count = marks.count(id);
  let said = `${count} of ${track.size} marked`;
  if (track.size === 1) said = count ? "marked" : "clear";
  if (track.writes === "left") said = `${inPencil(track, count)} left`;
  byId("said").textContent = `${track.label}: ${said}`;
  showMarks();
}

table.addEventListener("click", (event) => {
  const box = tappedBox(event);
  if (!box) return;
  const [id, index] = [box.parentNode.dataset.track, Number(box.dataset.index)];
  if (box.classList.contains("step")) marks.set(id, marks.count(id) === index ? 0 : index, shown);
  else marks.toggle(id, index, byId("run").checked, shown);
  announce(id);
});

table.addEventListener("change", ({ target: input }) => {
  const id = input.dataset.figure;
  if (input.type === "checkbox") marks.set(id, Number(input.checked), shown);
  else if (input.reportValidity()) marks.set(id, inPencil(game.tracks[id], input.valueAsNumber), shown);
  announce(id);
});

byId("undo").addEventListener("click", () => {
  const { id, unit } = marks.undo();
  if (unit !== shown) goTo(unit);
  announce(id);
});

for (const button of document.querySelectorAll("[data-save]")) {
  button.addEventListener("click", () => {
    const side = Number(button.dataset.save);
    download(game.sides[side].file, toYaml(markedRoster(game, side, marks)));
    byId("said").textContent = `Saved as ${game.sides[side].file}`;
  });
}

links.forEach((link, index) => {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(index);
  });
});
byId("list").addEventListener("click", () => openList(!document.body.classList.contains("listing")));
byId("previous").addEventListener("click", () => goTo(shown - 1));
byId("next").addEventListener("click", () => goTo(shown + 1));
byId("larger").addEventListener("click", () => setZoom(zoom + 1));
byId("smaller").addEventListener("click", () => setZoom(zoom - 1));
// The same file may be open in a second tab.
addEventListener("storage", () => {
  marks.load();
  showMarks();
});

document.body.classList.add("live");
showUnit();
