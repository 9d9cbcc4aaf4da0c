// The design editor. Its controls post like all others; this adds a pause for typing, its search, and focus.

import { byId, enqueue, main, show, view } from "/static/requests.js";

// Long enough that "120" is not first taken for 1 and then for 12.
const TYPING_PAUSE = 350;
const SEARCH_PAUSE = 120;
let held = null;

function release() {
  if (!held) return;
  const { timer, act } = held;
  held = null;
  clearTimeout(timer);
  act();
}

function hold(box, pause, act) {
  if (held?.box !== box) release();
  clearTimeout(held?.timer);
  held = { box, act, timer: setTimeout(release, pause) };
}

function passOn(box) {
  // A number field gives the page nothing for text that is no number, and nothing would be said of it.
  if (box.validity.badInput) box.reportValidity();
  else box.dispatchEvent(new Event("input", { bubbles: true }));
}

function remember(changes) {
  history.replaceState(null, "", location.pathname + view(changes));
}

// The search, the place to add to and the ticked weapons live in the address, so they outlast each change.
function ask(key, value, mustShow) {
  const run = () => (mustShow ? show(location.pathname + view({ [key]: value })) : remember({ [key]: value }));
  enqueue({ key: mustShow ? "q" : key, run });
}

function onInput(event) {
  const box = event.target;
  if (!box.closest("#designer")) return;
  if (box.closest("#guns")) {
    byId("ticked").value = [...main.querySelectorAll("#guns :checked")].map((gun) => gun.value).join(" ");
    ask("guns", byId("ticked").value);
  } else if (box.id === "site") {
    ask("site", box.value);
  } else if (box.id === "q") {
    hold(box, SEARCH_PAUSE, () => ask("item", box.value, true));
  } else if (event.isTrusted && box.matches("[type=number], [type=text]")) {
    event.stopPropagation();
    hold(box, TYPING_PAUSE, () => passOn(box));
  }
}

function afterwards(run) {
  // The page's own listener has queued its request by then.
  setTimeout(() => enqueue({ run }));
}

function focusFirst(...ids) {
  ids.map(byId).find(Boolean)?.focus();
}

function onClick({ target }) {
  const button = target.closest("button");
  release();
  if (!button) return;
  if (button.id === "customise") afterwards(() => focusFirst("designer-title"));
  else if (button.id === "done") afterwards(() => focusFirst("customise"));
  else if (button.id === "revert") afterwards(() => focusFirst("revert", "designer-title"));
  else if (button.closest("#design-groups")) afterwards(() => focusFirst(button.id, "make-group", "ungroup-0"));
  else if (button.closest("#designer #results")) {
    ask("site", byId("site").value);
    afterwards(openPlace);
  }
}

// A large design's locations start folded.
function openPlace() {
  const site = byId("site")?.value ?? "";
  const place = site.split(".")[1] ?? site;
  const fold = byId(`place-${place}`) ?? byId(`place-${place.replace(/_rear$/, "")}`);
  if (fold) fold.open = true;
}

main.addEventListener("input", onInput, true);
main.addEventListener("click", onClick, true);
main.addEventListener("change", release, true);
main.addEventListener("keydown", ({ key }) => key === "Enter" && release(), true);
addEventListener("pagehide", release, true);
