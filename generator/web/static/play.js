// Starts the play screen on the page. A mark shows at once, and waits in the browser until cardwright has recorded it.

import { Screen } from "../screen/screen.js";
import { ask, byId, parse } from "./requests.js";

const GONE = "cardwright is not answering. Your marks wait in this browser, and are recorded when it answers again.";
const PAUSE_BEFORE_RETRY = 3000;
const game = JSON.parse(byId("game").textContent);
const address = (path, keys) => `play/${path}?${new URLSearchParams({ job: game.job, ...keys })}`;
let isBusy = false;
// Whether another tab may have changed the roster, and whether it surely has.
let mayBeBehind = false;
let isBehind = false;

async function cardsOf(unit) {
  const response = await ask(address("cards", { unit: unit.id }));
  return [...parse(await response.text()).body.children];
}

async function sendOldest() {
  const { counts, ...step } = screen.marks.unsent[0];
  const body = new URLSearchParams({ ...step, stamp: screen.marks.stamp, counts: JSON.stringify(counts) });
  const answer = await (await ask(address("mark"), { method: "POST", body })).json();
  screen.marks.confirm(answer);
  screen.update(answer.units);
  isBehind ||= answer.was_behind;
}

async function catchUp() {
  const fresh = await (await ask(address("game", { stamp: isBehind ? "" : screen.marks.stamp }))).json();
  if (screen.marks.unsent.length) return;
  mayBeBehind = isBehind = false;
  if (fresh.id === game.id && fresh.units.length) screen.load(fresh);
  else if (fresh.id) startAgain();
}

// With another roster open, even the links below the list of units are others.
function startAgain() {
  history.replaceState(null, "", `?job=${game.job}`);
  location.reload();
}

async function switchSides({ target }) {
  if (screen.marks.unsent.length) return screen.complain("Your last marks are not recorded yet. Try again in a moment.");
  const body = new URLSearchParams({ do: "open", key: target.dataset.key });
  await ask("roster/shelf", { method: "POST", body }).then(startAgain, (error) => screen.complain(error.message));
}

// Requests go one at a time and in order.
async function keepUp() {
  if (isBusy) return;
  isBusy = true;
  document.body.setAttribute("aria-busy", "true");
  try {
    while (screen.marks.unsent.length || mayBeBehind || isBehind) await takeTurn();
    if (byId("trouble").textContent === GONE) screen.complain("");
  } catch {
    screen.complain(GONE);
    setTimeout(keepUp, PAUSE_BEFORE_RETRY);
  }
  isBusy = false;
  document.body.removeAttribute("aria-busy");
}

async function takeTurn() {
  if (!screen.marks.unsent.length) return catchUp();
  try {
    await sendOldest();
  } catch (error) {
    // That is how a request fails when nothing answers it.
    if (error instanceof TypeError) throw error;
    screen.marks.giveUp();
    screen.goTo(screen.unit.id);
    screen.complain(error.message);
    isBehind = true;
  }
}

const screen = new Screen(game, { worksOut: true, cardsOf, onChange: keepUp });
if (game.left_out.length) screen.complain(`Some units are missing here. ${game.left_out[0]}`);
byId("switch-sides")?.addEventListener("click", switchSides);
keepUp();

for (const name of ["visibilitychange", "pageshow"]) {
  addEventListener(name, ({ persisted }) => {
    if (document.hidden || persisted === false) return;
    mayBeBehind = true;
    keepUp();
  });
}
