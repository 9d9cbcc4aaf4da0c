// Requests go one at a time and in order. The server holds the work and renders every change.

import { morph } from "./morph.js";

const UNSENT = "cardwright-unsent";
const waiting = [];
// Typing that found no server. It goes again ahead of the next request.
const failed = [];
// On the site, this stands for the server. A request that outlives its page may pass it by, and reach the host.
const worker = navigator.serviceWorker?.controller;
let running = null;

export const byId = (id) => document.getElementById(id);
export const main = document.querySelector("main");

// A later task with the same key replaces one that has not started.
export function enqueue(task) {
  waiting.unshift(...failed.splice(0));
  const earlier = waiting.findIndex((other) => task.key && other.key === task.key);
  if (earlier >= 0) waiting.splice(earlier, 1);
  waiting.push(task);
  if (!running) drain();
}

async function drain() {
  document.body.setAttribute("aria-busy", "true");
  while ((running = waiting.shift())) {
    try {
      complain("");
      await running.run();
    } catch (error) {
      if (error instanceof TypeError && running.edit) failed.push(running);
      complain(error instanceof TypeError ? byId("trouble").dataset.gone : error.message);
    }
  }
  document.body.removeAttribute("aria-busy");
}

export function complain(text) {
  Object.assign(byId("trouble"), { textContent: text, hidden: !text });
}

// The search and the selection live in the address, so a reload returns to them.
export function view(changes = {}) {
  const query = new URLSearchParams(location.search);
  const typed = [...main.querySelectorAll(".finder [name]")].map((box) => [box.name, box.value]);
  for (const [name, value] of [...typed, ...Object.entries(changes)]) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  // By this, the server keeps the same unit selected if another tab has moved it.
  if (query.has("at") && main.dataset.revision) query.set("seen", main.dataset.revision);
  else query.delete("seen");
  return query.size ? `?${query}` : "";
}

export async function ask(url, options) {
  const response = await fetch(url, options);
  if (response.ok) return response;
  const text = await response.text();
  throw new Error(parse(text).getElementById("failure")?.textContent ?? text);
}

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

export function update(old, fresh) {
  const focused = document.activeElement;
  // Focus in the search box would raise a phone's keyboard.
  const isByKeyboard = focused.matches(":focus-visible");
  const isTyped = (box) => box === focused && box.matches("input:not([type=checkbox]), textarea");
  morph(old, fresh, (box) => isTyped(box) || waiting.some((task) => task.key === box.id));
  if (!focused.isConnected || focused.disabled) {
    const heirs = [byId(focused.id), main.querySelector(".selected .row"), isByKeyboard && byId("q")];
    heirs.find((heir) => heir && !heir.disabled)?.focus({ preventScroll: true });
  }
  old.dispatchEvent(new Event("updated"));
}

export async function show(url, options) {
  const response = await ask(url, options);
  const page = parse(await response.text());
  history.replaceState(null, "", response.url);
  // Entries have changed places, so the field being typed in may now be another unit's.
  const rearranged = page.querySelector("main").dataset.revision !== main.dataset.revision;
  if (rearranged && document.activeElement.matches(".tree .field *")) document.activeElement.blur();
  // A roster dropped on the squadron builder opens under its own tab.
  document.title = page.title;
  for (const part of ["nav", "main"]) update(document.querySelector(part), page.querySelector(part));
  revealMessage();
}

// A new message is brought into sight, and the gravest of them if there are several.
function revealMessage() {
  const said = [".error", ".warning", ".done"].map((level) => main.querySelector(`.said ${level}`));
  said.find(Boolean)?.scrollIntoView({ block: "nearest" });
}

export function submit(url, keys) {
  const body = new URLSearchParams(keys);
  // A browser keeps alive only a small request.
  return show(url + view(), { method: "POST", body, keepalive: !worker && String(body).length < 30_000 });
}

export function post(url, keys, key, after) {
  const run = async () => {
    await submit(url, keys);
    after?.();
  };
  enqueue({ key, run, edit: keys.do?.startsWith("set") && { url, keys } });
}

function sendOnLeaving(url, body) {
  if (worker) worker.postMessage({ url: new URL(url, location.href).href, form: String(body) });
  else navigator.sendBeacon(url, body);
}

// Typing that is still on its way when the tab closes is sent then. A reload may overtake it,
// so the reloaded page sends it once more, which does no harm.
addEventListener("pagehide", () => {
  const edits = [...failed, running, ...waiting].map((task) => task?.edit).filter(Boolean);
  for (const { url, keys } of edits) sendOnLeaving(url, new URLSearchParams(keys));
  sessionStorage.setItem(UNSENT, JSON.stringify(edits));
});

for (const { url, keys } of JSON.parse(sessionStorage.getItem(UNSENT) ?? "[]")) {
  if (url.startsWith(`${main.dataset.job}/`)) post(url, keys);
}
sessionStorage.removeItem(UNSENT);
