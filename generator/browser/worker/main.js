// The service worker. It stands where `cardwright serve` would, and answers for every tab of the site.

import { DownloadError, fetchKept, forgetOtherReleases, keepAll, progress } from "./downloads.js";
import { Python } from "./python.js";
import { release } from "./release.js";
import { describeFailure } from "./storage.js";

const SITE = new URL(registration.scope);
const LONGEST_WAIT_FOR_STATUS = 250;
// A browser ends a worker that seems idle, and Undo's steps would go with it.
const STAY_AWAKE = 25_000;
const NOT_FETCHED = "Part of cardwright is not on this device yet. Connect to the internet for a moment, so that all of it works offline.";
const NO_ROOM = "This browser has no room to keep cardwright, so it will not work offline. Free some space on the device.";
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// An update takes over only once this worker is idle.
const retirement = Promise.withResolvers();
let starting = null;
let isReady = false;
let lastTurn = Promise.resolve();

function start() {
  if (!starting) {
    starting = Python.start();
    starting.then(() => (isReady = true), stop);
  }
  return starting;
}

// The next request starts Python afresh, from what is stored.
function stop() {
  starting = null;
  isReady = false;
}

async function answer(request, address) {
  try {
    return await (await start()).answer(request, address);
  } catch (error) {
    console.error(error);
    if (!error.isHarmless) stop();
    return new Response(describeFailure(error), { status: 503, headers: { "Content-Type": "text/plain; charset=utf-8" } });
  }
}

// Requests take turns, as they do on the server, so no tab overwrites another's change.
function answerInTurn(request, address) {
  return (lastTurn = lastTurn.then(() => answer(request, address)));
}

// The opening screen is made for the front page's address, and its own addresses are relative.
function showOpeningScreen() {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(release.opening.replace('<base href="./">', `<base href="${SITE.pathname}">`), { headers });
}

// The opening screen asks this until Python has started.
async function giveStatus() {
  try {
    const python = await Promise.race([start(), sleep(LONGEST_WAIT_FOR_STATUS)]);
    return { isReady, fetching: progress(), reading: Python.progress, heapBytes: python?.heapBytes };
  } catch (error) {
    console.error(error);
    return { failure: describeFailure(error) };
  }
}

// Each page says that it is open, from time to time.
function stayAwake() {
  start().catch(console.error);
  return Promise.race([sleep(STAY_AWAKE), retirement.promise]);
}

function keepForOffline() {
  return keepAll().then(
    () => ({}),
    (error) => ({ failure: error instanceof DownloadError ? NOT_FETCHED : NO_ROOM }),
  );
}

// A page that is closing sends in a message the typing that it has not sent yet.
function takeLastEdit({ url, form }) {
  const request = new Request(url, { method: "POST", body: new URLSearchParams(form) });
  return answerInTurn(request, `/${url.slice(SITE.href.length)}`);
}

// The host may have other pages below the site's address.
const isPythons = (path) => release.firstWords.includes(path.match(/^\w*/)[0]);

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (!url.href.startsWith(SITE.href)) return;
  const path = url.pathname.slice(SITE.pathname.length);
  if (path in release.files) event.respondWith(fetchKept(path));
  else if (!isPythons(path)) return;
  else if (request.mode === "navigate" && !isReady) {
    event.respondWith(showOpeningScreen());
    event.waitUntil(start().catch(console.error));
  } else event.respondWith(answerInTurn(request, `/${path.replace(/^index\.html$/, "")}${url.search}`));
});

addEventListener("message", (event) => {
  const reply = (answered) => event.ports[0].postMessage(answered);
  if (event.data === "status") event.waitUntil(giveStatus().then(reply));
  if (event.data === "open") event.waitUntil(Promise.all([keepForOffline().then(reply), stayAwake()]));
  if (event.data === "retire") retirement.resolve();
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data.form) event.waitUntil(takeLastEdit(event.data));
});

// An update is fetched whole, and waits for the old release's tabs. A first visit starts with what it needs.
addEventListener("install", (event) => registration.active && event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases()));
