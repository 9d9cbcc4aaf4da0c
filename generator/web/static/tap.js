// Turns a tap on the previewed card into a request, and zooms the card.
// `tappedBox` is the tablet file's, from tapping.js.

import { byId, enqueue, main, show, submit, view } from "./requests.js";

const ZOOMS = [1, 1.6, 2.5, 4, 6];
// Taps that the server has yet to answer, the oldest first. Each is the keys of its request.
let unanswered = [];
// The last box that was tapped and its height on the screen, until the user scrolls away.
let lastTapped = null;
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

function boxesOf({ at, profile, track }) {
  if (byId("pictures").dataset.tappedAt !== at) return [];
  return [...main.querySelectorAll(`[data-profile="${profile}"] [data-track="${CSS.escape(track)}"] > [data-index]`)];
}

// Crosses show at once, and an answer to an earlier request does not take them away.
function showUnanswered() {
  for (const keys of unanswered) {
    for (const box of boxesOf(keys)) {
      const index = Number(box.dataset.index);
      const isStep = box.classList.contains("step");
      box.classList.toggle("crossed", isStep ? index > 0 && index === keys.count : index < keys.count);
    }
  }
}

function tap(box) {
  const url = `${main.dataset.job}/tap`;
  const keys = { ...trackOf(box.parentNode), count: countAfter(box), revision: main.dataset.revision };
  unanswered.push(keys);
  showUnanswered();
  lastTapped = { ...keys, index: box.dataset.index, top: box.getBoundingClientRect().top };
  enqueue({ run: () => send(url, keys), edit: { url, keys } });
}

async function send(url, keys) {
  try {
    await submit(url, keys);
  } catch (error) {
    // With no server, the tap is kept to be sent again. One that is refused loses its cross.
    if (!(error instanceof TypeError)) {
      forget(keys);
      await show(location.pathname + view());
    }
    throw error;
  }
  forget(keys);
  holdStill();
  // This tap may have split a count, which leaves the tapped cards where they were.
  for (const later of unanswered) {
    if (later.revision === keys.revision && later.at === keys.at) later.revision = main.dataset.revision;
  }
}

// Damage adds a line to a card. The page scrolls to make up for it, so that no pip moves from under a finger.
function holdStill() {
  if (!lastTapped) return;
  const same = boxesOf(lastTapped).filter((box) => box.dataset.index === lastTapped.index);
  const moves = same.map((box) => box.getBoundingClientRect().top - lastTapped.top);
  const least = moves.sort((one, other) => Math.abs(one) - Math.abs(other))[0] ?? 0;
  const isOwnScroller = getComputedStyle(byId("preview")).overflowY === "auto";
  (isOwnScroller ? byId("preview") : window).scrollBy(0, least);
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
for (const name of ["wheel", "touchmove", "keydown"]) addEventListener(name, () => (lastTapped = null), { passive: true });
