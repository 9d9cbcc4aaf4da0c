// Installs the worker, shows its progress, and gives way to the page once Python has started.

import { askWorker, useUpdate, whenUpdateWaits } from "./worker.js";

// page/site.js knows this too.
const TYPED = "cardwright-typed";
const TOO_OLD = "This browser cannot run cardwright. Use an up-to-date Safari, Chrome, Edge or Firefox, outside private browsing.";
const NOT_SECURE = "cardwright needs an address that starts with https. Try that, or tell whoever runs this site.";
const REFUSED = "This browser will not let cardwright start. Allow this site to keep data, or use an up-to-date browser, and then reload.";
const FETCHING = "Fetching cardwright. Only your first visit needs this.";
const READING = "Reading your designs again, for the new version…";
const STARTING = "Starting cardwright…";
const MEASURED_PART = 0.8;
const PAUSE_BETWEEN_STEPS = 400;
// The browser may have ended the worker, which the next question starts again.
const PATIENCE = 5000;
const byId = (id) => document.getElementById(id);
const bar = byId("progress");
const search = byId("early-q");

function fail(text) {
  Object.assign(byId("failure"), { textContent: text, hidden: false });
  byId("starting").hidden = search.disabled = true;
}

function showProgress({ fetching, reading }) {
  const [step, share] = reading === null ? [FETCHING, fetching] : [READING, reading];
  const isMeasured = share < 1;
  if (isMeasured) bar.value = share * MEASURED_PART;
  byId("step").textContent = isMeasured ? step : STARTING;
}

// Python cannot say how far it has started. A bar that is animated would take time from it.
function creep() {
  if (byId("step").textContent === STARTING) bar.value += (1 - bar.value) / 6;
}

function showPage() {
  const address = new URL(location.href);
  // The host gives a tab's address as a folder, with this screen in it.
  if (address.pathname !== new URL(document.baseURI).pathname) address.pathname = address.pathname.replace(/\/$/, "");
  if (search.value) address.searchParams.set("q", search.value);
  history.replaceState(null, "", address);
  addEventListener("pagehide", () => sessionStorage.setItem(TYPED, search.value));
  location.reload();
}

async function start() {
  if (!isSecureContext) return fail(NOT_SECURE);
  if (!(navigator.serviceWorker && globalThis.WebAssembly?.Tag && Promise.withResolvers)) return fail(TOO_OLD);
  if (!navigator.serviceWorker.controller) {
    await navigator.serviceWorker.register(new URL("service-worker.js", document.baseURI), { type: "module" });
  }
  const registration = await navigator.serviceWorker.ready;
  for (;;) {
    const status = await Promise.race([askWorker(registration, "status"), new Promise((late) => setTimeout(late, PATIENCE))]);
    if (status?.failure) {
      // The host may have a later release in place of the files that this one lacks.
      whenUpdateWaits(registration, () => useUpdate(registration));
      return fail(status.failure);
    }
    if (status?.isReady) return showPage();
    if (status) showProgress(status);
  }
}

setInterval(creep, PAUSE_BETWEEN_STEPS);
start().catch((error) => {
  console.error(error);
  fail(REFUSED);
});
