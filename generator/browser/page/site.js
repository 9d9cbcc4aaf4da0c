// What a page does only on the site: it looks after the worker, and opens and copies links.

import { byId, post } from "../static/requests.js";
import { askWorker, useUpdate, whenUpdateWaits } from "./worker.js";

// links.py and the opening screen know these too.
const LINK = "#roster=";
const TYPED = "cardwright-typed";
const ASKED = "cardwright-asked-to-keep";
const PAUSE_BETWEEN_CALLS = 15_000;
const PAUSE_BETWEEN_PROGRESS = 1000;
// The first card comes before all that is needed only offline.
const PAUSE_BEFORE_FETCHING = 3000;
const registration = await navigator.serviceWorker.ready;
const isBusy = () => document.body.hasAttribute("aria-busy");
let isBarClosed = false;

function showBar(text, label, act) {
  byId("site-bar")?.remove();
  const bar = Object.assign(document.createElement("p"), { id: "site-bar", role: "status", textContent: text });
  const addButton = (textContent, onclick) => bar.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  if (label) addButton(label, act);
  addButton("Close", () => ((isBarClosed = true), bar.remove()));
  if (!isBarClosed) document.body.append(bar);
}

async function callWorker() {
  const { failure } = await askWorker(registration, "open");
  if (failure) showBar(failure);
  byId("offline")?.toggleAttribute("hidden", Boolean(failure));
  document.documentElement.toggleAttribute("data-kept", !failure);
}

function offerUpdate() {
  showBar("A new version of cardwright is ready. Your work stays as it is.", "Use it now", () => useUpdate(registration));
}

async function showProgress() {
  const chooser = byId("folder");
  const { reading } = chooser && isBusy() ? await askWorker(registration, "status") : {};
  byId("reading")?.remove();
  if (reading == null || !isBusy()) return;
  chooser.append(Object.assign(document.createElement("progress"), { id: "reading", value: reading, ariaLabel: "Reading the designs" }));
}

function openLink() {
  const link = location.hash;
  if (!link.startsWith(LINK)) return;
  // A reload must not open it again.
  history.replaceState(null, "", location.pathname);
  post(new URL("link", registration.scope).pathname, { link });
}

async function copyLink({ target }) {
  byId("link").select();
  await navigator.clipboard.writeText(byId("link").value);
  target.textContent = "Copied";
}

// The last letters that were typed on the opening screen came too late for this page's address.
function catchUpWithTyping() {
  const [box, typed] = [byId("q"), sessionStorage.getItem(TYPED)];
  sessionStorage.removeItem(TYPED);
  if (!box || !typed) return;
  box.focus();
  if (box.value !== typed) {
    box.value = typed;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  box.setSelectionRange(typed.length, typed.length);
}

// Firefox asks the user, so this waits until there is work to keep, and then asks once.
function askToKeepWork() {
  if (sessionStorage.getItem(ASKED) || !document.querySelector("#list .row")) return;
  sessionStorage.setItem(ASKED, "yes");
  navigator.storage?.persist?.();
}

whenUpdateWaits(registration, offerUpdate);
setTimeout(callWorker, PAUSE_BEFORE_FETCHING);
setInterval(callWorker, PAUSE_BETWEEN_CALLS);
if (byId("folder")) setInterval(showProgress, PAUSE_BETWEEN_PROGRESS);

askToKeepWork();
document.querySelector("main")?.addEventListener("updated", askToKeepWork);
addEventListener("hashchange", openLink);
openLink();
byId("copy-link")?.addEventListener("click", copyLink);
catchUpWithTyping();
