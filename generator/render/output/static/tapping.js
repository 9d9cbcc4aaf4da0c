// Which pip or box of a card a tap means.

// A finger that lands this many pixels from a pip still means it.
const FINGER_REACH = 12;

function tappedBox(event) {
  const card = event.target.closest("svg.card");
  if (!card) return null;
  let nearest = null;
  let least = FINGER_REACH;
  for (const box of card.querySelectorAll("[data-track] > [data-index]")) {
    if (box === event.target) return box;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const across = Math.max(left - event.clientX, event.clientX - right, 0);
    const down = Math.max(top - event.clientY, event.clientY - bottom, 0);
    const distance = Math.hypot(across, down);
    if (distance < least) [nearest, least] = [box, distance];
  }
  return nearest;
}
