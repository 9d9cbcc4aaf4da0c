// Turns clicks and keys into requests. templates/parts.html lists the attributes.

import "./factions.js";
import { choose } from "./files.js";
import "./menus.js";
import { ask, byId, enqueue, main, parse, post, show, submit, update, view } from "./requests.js";

const PAUSE_BEFORE_PREVIEW = 180;
// What a removal brings under the pointer is not what a second click, this soon, was aimed at.
const PAUSE_AFTER_REMOVING = 500;
const REMOVING = ["remove", "drop_spare", "delete", "clear", "strip", "remove_record", "ungroup"];
// These are read when their turn comes, so that Up, pressed twice, moves one unit two steps.
const REPEATING = ["do-up", "do-down", "do-copy", "do-undo", "switch-sides"];
const job = () => main.dataset.job;
let previewTimer;
const removal = { pending: false, time: -Infinity };

function look(changes = {}, after) {
  clearTimeout(previewTimer);
  const run = () => show(location.pathname + view(changes)).then(after);
  enqueue({ key: `view ${Object.keys(changes)}`, run });
}

// Another tab may have changed the work. Messages stay: the user may have left to mend the file they name.
function catchUp() {
  const run = async () => {
    const said = [...main.querySelectorAll("[id^=said-]")].map((box) => box.cloneNode(true));
    await show(location.pathname + view());
    for (const box of said) byId(box.id)?.prepend(...box.children);
  };
  enqueue({ key: "catch up", run });
}

function request(control, more = {}) {
  const keys = { ...JSON.parse(control.dataset.send), ...more, revision: main.dataset.revision };
  if ("atSelection" in control.dataset) keys.at = new URLSearchParams(location.search).get("at") ?? "";
  if (control.dataset.to) keys.to = byId(control.dataset.to).value;
  return [control.dataset.post ?? `${job()}/edit`, keys];
}

// A second click is too soon while a removal is on its way, and for a moment after it was asked for.
function isTooSoon(event) {
  return removal.pending || event.timeStamp - removal.time < PAUSE_AFTER_REMOVING;
}

function press(button, event) {
  const asked = request(button);
  const action = asked[1].do ?? "";
  const removes = REMOVING.includes(action);
  if (removes && isTooSoon(event)) return;
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  if (removes) Object.assign(removal, { pending: true, time: event.timeStamp });
  const run = async () => {
    const now = REPEATING.includes(button.id) ? byId(button.id) : null;
    if (now?.disabled) return;
    await submit(...(now ? request(now) : asked)).finally(() => removes && (removal.pending = false));
    if (!action.startsWith("add")) reveal();
  };
  enqueue({ run });
}

function reveal() {
  if (main.querySelector(".said .error")) return;
  main.querySelector(".selected > .entry")?.scrollIntoView({ block: "nearest" });
}

function turnTo(control) {
  byId(control.dataset.unfold)?.setAttribute("open", "");
  if (job() !== "squadron") byId("preview").scrollTop = 0;
  if (control.matches(".row, #to-fault")) reveal();
}

function valueOf(box) {
  if (box.type === "checkbox") return box.checked ? "yes" : "";
  return "count" in box.dataset && Number(box.value) === 0 ? "" : box.value;
}

function search() {
  const run = async () => {
    const query = view();
    const found = await ask(`${job()}/search${query}`);
    update(byId("results"), parse(await found.text()).getElementById("results"));
    byId("results").firstElementChild.scrollTop = 0;
    history.replaceState(null, "", location.pathname + query);
  };
  enqueue({ key: "q", run });
  clearTimeout(previewTimer);
  if (job() === "cards") previewTimer = setTimeout(look, PAUSE_BEFORE_PREVIEW, { design: "", version: "", rules: "", at: "" });
}

function download(url, key) {
  const run = async () => {
    const response = await ask(url);
    const header = response.headers.get("Content-Disposition");
    const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
    const file = document.createElement("a");
    file.download = encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^"]+)/)[1];
    file.href = URL.createObjectURL(await response.blob());
    file.click();
    setTimeout(URL.revokeObjectURL, 60_000, file.href);
    await show(location.href);
  };
  enqueue({ key, run });
}

main.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  if (!control) return;
  if (control.dataset.send) press(control, event);
  else if (control.dataset.view) look(JSON.parse(control.dataset.view), () => turnTo(control));
  else if (control.dataset.open) choose(control);
  else if ("download" in control.dataset) {
    event.preventDefault();
    download(control.href, control.id);
  }
});

main.addEventListener("input", ({ target }) => {
  if (target.dataset.send && !target.validity.badInput) post(...request(target, { value: valueOf(target) }), target.id);
  else if (target.closest(".finder")) search();
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const [url, values] = [form.getAttribute("action"), new FormData(form)];
  if ("download" in form.dataset) download(`${url}?${new URLSearchParams(values)}`, form.id);
  else post(url, Object.fromEntries(values), form.id, () => byId("said-pasted")?.firstElementChild && form.reset());
});

main.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.id === "q" && key === "Enter") {
    enqueue({ run: () => byId("results").hidden || byId("found-1")?.click() });
  } else if ((key === "ArrowDown" || key === "ArrowUp") && target.matches("#q, #results button")) {
    event.preventDefault();
    const stops = [byId("q"), ...byId("results").querySelectorAll("button")];
    const next = stops[stops.indexOf(target) + (key === "ArrowDown" ? 1 : -1)];
    next?.focus();
    if (next?.dataset.view) next.click();
  }
});

if (job()) {
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  reveal();
}
