// Fetches the factions to suggest when a field first needs them, since their data is large.

import { byId, main, parse } from "./requests.js";

main.addEventListener("focusin", async ({ target }) => {
  if (target.getAttribute("list") !== "factions" || byId("factions")) return;
  const response = await fetch("factions").catch(() => null);
  const list = response?.ok && parse(await response.text()).getElementById("factions");
  if (list && !byId("factions")) document.body.append(list);
});
