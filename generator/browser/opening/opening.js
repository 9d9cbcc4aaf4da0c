// Installs the worker, shows its progress, and gives way to the page once Python has started.

import { askWorker, useUpdate, whenUpdateWaits } from "./worker.js";

// page/site.js knows this too.
const TYPED = "cardwright-typed";
const TOO_OLD = "This browser cannot run cardwright. Use an up-to-date Safari, Chrome, Edge or Firefox, outside private browsing.";
const NOT_SECURE = "cardwright needs an address that starts with https. Try that, or tell whoever runs this site.";
const REFUSED = "This browser will not let cardwright start. Allow this site to keep data, or use an up-to-date browser, and then reload.";
// The browser may have ended the worker, which the next question starts again.
const PATIENCE = 5000;
const byId = (id) => document.getElementById(id);
const search = byId("early-q");

function fail(text) {
  Object.assign(byId("failure"), { textContent: text, hidden: false });
  byId("starting").hidden = search.disabled = true;
}

function showProgress({ fetching, reading }) {
  const share = reading ?? (fetching < 1 ? fetching : null);
  if (share === null) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
  let step = "Starting cardwright…";
  if (fetching < 1) step = "Fetching cardwright. Only your first visit needs this.";
  if (reading !== null) step = "Reading your designs again, for the new version…";
  byId("step").textContent = step;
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
  if (!(navigator.serviceWorker && globalThis.WebAssembly?.Tag && globalThis.DecompressionStream)) return fail(TOO_OLD);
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

start().catch((error) => {
  console.error(error);
  fail(REFUSED);
});
