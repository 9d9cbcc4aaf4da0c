// Turns a tap on the previewed card into a request, and zooms the card.
// `tappedBox` is the tablet file's, from tapping.js.

import { byId, enqueue, main, show, view } from "./requests.js";

const ZOOMS = [1, 1.6, 2.5, 4, 6];
// Taps that the server has yet to answer, the oldest first. Each is the keys of its request.
let unanswered = [];
let zoom = 0;

function trackOf(group) {
  const at = byId("pictures").dataset.tappedAt;
  return { at, profile: group.closest(".face").dataset.profile, track: group.dataset.track };
}

// A track is crossed off from its start, so the tapped box becomes the last cross or the first clear one.
function countAfter(box) {
  const index = Number(box.dataset.index);
  const isCrossed = box.classList.contains("crossed");
  if (box.classList.contains("step")) return isCrossed ? 0 : index;
  return isCrossed ? index : index + 1;
}

// Crosses show at once, and an answer to an earlier request does not take them away.
function showUnanswered() {
  if (!unanswered.length) return;
  for (const group of main.querySelectorAll("[data-tapped-at] [data-track]")) {
    const here = Object.entries(trackOf(group));
    const last = unanswered.findLast((keys) => here.every(([name, value]) => keys[name] === value));
    for (const box of last ? group.children : []) {
      const index = Number(box.dataset.index);
      const isStep = box.classList.contains("step");
      box.classList.toggle("crossed", isStep ? index > 0 && index === last.count : index < last.count);
    }
  }
}

function tap(box) {
  const url = `/${main.dataset.job}/tap`;
  const keys = { ...trackOf(box.parentNode), count: countAfter(box), revision: main.dataset.revision };
  const run = async () => {
    try {
      await show(url + view(), { method: "POST", body: new URLSearchParams(keys), keepalive: true });
    } catch (error) {
      // With no server, the tap is kept to be sent again. One that is refused loses its cross.
      if (error instanceof TypeError) throw error;
      forget(keys);
      await show(location.pathname + view());
      throw error;
    }
    forget(keys);
    // This tap may have split a count, which leaves the tapped cards where they were.
    for (const later of unanswered) {
      if (later.revision === keys.revision && later.at === keys.at) later.revision = main.dataset.revision;
    }
  };
  unanswered.push(keys);
  showUnanswered();
  enqueue({ run, edit: { url, keys } });
}

function forget(keys) {
  unanswered = unanswered.filter((other) => other !== keys);
}

// The middle of each card's view stays where it is.
function zoomBy(steps) {
  const next = Math.min(Math.max(zoom + steps, 0), ZOOMS.length - 1);
  const growth = ZOOMS[next] / ZOOMS[zoom];
  const views = [...main.querySelectorAll(".face")].map((face) => {
    const middle = [face.scrollLeft + face.clientWidth / 2, face.scrollTop + face.clientHeight / 2];
    return [face, middle];
  });
  zoom = next;
  document.documentElement.style.setProperty("--zoom", ZOOMS[zoom]);
  document.documentElement.classList.toggle("zoomed", zoom > 0);
  for (const [face, [x, y]] of views) {
    face.scrollTo(x * growth - face.clientWidth / 2, y * growth - face.clientHeight / 2);
  }
}

main.addEventListener("click", (event) => {
  const steps = event.target.closest("[data-zoom]")?.dataset.zoom;
  const box = event.target.closest("[data-tapped-at]") && tappedBox(event);
  if (steps) zoomBy(Number(steps));
  else if (box) tap(box);
});

main.addEventListener("updated", showUnanswered);
