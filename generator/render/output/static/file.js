// Starts the play screen in the tablet file, which keeps its marks in the browser and saves them as a roster.

import { byId } from "./dom.js";
import { download, markedRoster, toYaml } from "./saving.js";
import { Screen } from "./screen.js";

// A large file holds its body compressed.
const packed = byId("packed");
if (packed) {
  const bytes = Uint8Array.from(atob(packed.dataset.gzip), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  packed.outerHTML = await new Response(unpacked).text();
}

const game = JSON.parse(byId("game").textContent);
const cardsOf = async (unit) => [...byId(`cards-${unit.id}`).cloneNode(true).children];
const screen = new Screen(game, { worksOut: false, cardsOf });
screen.complain("");

for (const button of document.querySelectorAll("[data-save]")) {
  const side = Number(button.dataset.save);
  button.onclick = () => {
    download(game.sides[side].file, toYaml(markedRoster(game, side, screen.marks)));
    byId("saved").textContent = `Saved as ${game.sides[side].file}`;
  };
}

// The same file may be open in a second tab.
addEventListener("storage", ({ key }) => key === screen.marks.name && screen.load(game));
