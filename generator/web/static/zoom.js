// Zooms the previewed card.

import { main } from "./requests.js";

const ZOOMS = [1, 1.6, 2.5, 4, 6];
let zoom = 0;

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
  if (steps) zoomBy(Number(steps));
});
