// The design editor. Its controls post like all others; this adds a pause for typing, and focus.
// A game's own script may import what this one exports.

import { byId, enqueue, main } from "../static/requests.js";

// Long enough that "120" is not first taken for 1 and then for 12.
const TYPING_PAUSE = 350;
let held = null;

// Runs at once the action that is being held, if there is one.
function release() {
  if (!held) return;
  const { timer, act } = held;
  held = null;
  clearTimeout(timer);
  act();
}

// Runs `act` after a pause in the typing in `box`, or as soon as another control is used.
export function hold(box, pause, act) {
  if (held?.box !== box) release();
  clearTimeout(held?.timer);
  held = { box, act, timer: setTimeout(release, pause) };
}

// Gives the page the input event that was held back from it.
function passOn(box) {
  // A number field gives the page nothing for text that is no number, and nothing would be said of it.
  if (box.validity.badInput) box.reportValidity();
  else box.dispatchEvent(new Event("input", { bubbles: true }));
}

function onInput(event) {
  const box = event.target;
  if (event.isTrusted && box.matches("#designer :is([type=number], [type=text])")) {
    event.stopPropagation();
    hold(box, TYPING_PAUSE, () => passOn(box));
  }
}

// Runs `run` after the request that this event makes. The timer lets the page's own listener queue that first.
export function afterwards(run) {
  setTimeout(() => enqueue({ run }));
}

export function focusFirst(...ids) {
  ids.map(byId).find(Boolean)?.focus();
}

function onClick({ target }) {
  const button = target.closest("button");
  release();
  if (!button) return;
  if (button.id === "customise") afterwards(() => focusFirst("designer-title"));
  else if (button.id === "done") afterwards(() => focusFirst("customise"));
  else if (button.id === "revert") afterwards(() => focusFirst("revert", "designer-title"));
}

main.addEventListener("input", onInput, true);
main.addEventListener("click", onClick, true);
main.addEventListener("change", release, true);
main.addEventListener("keydown", ({ key }) => key === "Enter" && release(), true);
addEventListener("pagehide", release, true);
