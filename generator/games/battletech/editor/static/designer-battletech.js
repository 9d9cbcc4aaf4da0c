// BattleTech's two panels of the design editor: the search for equipment, and the weapons ticked for a group.

import { afterwards, focusFirst, hold } from "../designer/designer.js";
import { byId, enqueue, main, show, view } from "../static/requests.js";

const SEARCH_PAUSE = 120;

function remember(changes) {
  history.replaceState(null, "", location.pathname + view(changes));
}

// The search, the place to add to and the ticked weapons live in the address, so they outlast each change.
function ask(key, value, mustShow) {
  const run = () => (mustShow ? show(location.pathname + view({ [key]: value })) : remember({ [key]: value }));
  enqueue({ key: mustShow ? "q" : key, run });
}

function onInput({ target: box }) {
  if (!box.closest("#designer")) return;
  if (box.closest("#guns")) {
    byId("ticked").value = [...main.querySelectorAll("#guns :checked")].map((gun) => gun.value).join(" ");
    ask("guns", byId("ticked").value);
  } else if (box.id === "site") {
    ask("site", box.value);
  } else if (box.id === "q") {
    hold(box, SEARCH_PAUSE, () => ask("item", box.value, true));
  }
}

function onClick({ target }) {
  const button = target.closest("button");
  if (button?.closest("#design-groups")) {
    afterwards(() => focusFirst(button.id, "make-group", "ungroup-0"));
  } else if (button?.closest("#designer #results")) {
    ask("site", byId("site").value);
    afterwards(openPlace);
  }
}

// Unfolds the location that an item was added to. A large design's locations start folded.
function openPlace() {
  const site = byId("site")?.value ?? "";
  const place = site.split(".")[1] ?? site;
  const fold = byId(`place-${place}`) ?? byId(`place-${place.replace(/_rear$/, "")}`);
  if (fold) fold.open = true;
}

main.addEventListener("input", onInput, true);
main.addEventListener("click", onClick, true);
