// The site's own files: each is fetched once, and then kept for use offline.
// A file's address changes with its contents, so two releases never mix, and share what is unchanged.

import { release } from "./release.js";

const fetchFromHost = fetch.bind(globalThis);
// Other sites may share the origin.
const openCache = () => caches.open(`cardwright ${registration.scope}`);
const toUrl = (path) => new URL(path, registration.scope).href;
const fetching = new Map();
const received = new Map();
let keepingAll = null;

export class DownloadError extends Error {
  isHarmless = true;
}

export async function fetchKept(path) {
  const kept = await (await openCache()).match(toUrl(path));
  if (kept) return kept;
  const response = await download(path);
  // Where there is no room, the site still works online, and `keepAll` says so.
  await keep(path, response.clone()).catch(console.warn);
  return response;
}

export function keepAll() {
  keepingAll ??= keepMissing().catch((error) => {
    keepingAll = null;
    throw error;
  });
  return keepingAll;
}

export async function forgetOtherReleases() {
  // The files of a later release may be on their way in.
  if (registration.installing || registration.waiting) return;
  const cache = await openCache();
  const own = new Set(Object.keys(release.files).map(toUrl));
  for (const { url } of await cache.keys()) if (!own.has(url)) await cache.delete(url);
}

// The share that has arrived of what is being fetched, or 1 if nothing is.
export function progress() {
  const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
  const wanted = sum([...received.keys()].map((path) => release.files[path]));
  return wanted ? sum([...received.values()]) / wanted : 1;
}

async function keepMissing() {
  const cache = await openCache();
  for (const path of Object.keys(release.files)) {
    if (!(await cache.match(toUrl(path)))) await keep(path, await download(path));
  }
}

async function keep(path, response) {
  await (await openCache()).put(toUrl(path), response);
}

async function download(path) {
  if (!fetching.has(path)) fetching.set(path, readWhole(path).finally(() => fetching.delete(path)));
  const body = await fetching.get(path);
  return new Response(body.parts, { headers: { "Content-Type": body.type } });
}

async function readWhole(path) {
  const chunks = [];
  received.set(path, 0);
  try {
    const response = await fetchFromHost(toUrl(path));
    for (let reader = response.body.getReader(), read; !(read = await reader.read()).done; ) {
      chunks.push(read.value);
      received.set(path, received.get(path) + read.value.length);
    }
    // A host's page of excuses, or half a file, must never be kept.
    if (!response.ok || received.get(path) !== release.files[path]) throw new Error(`Status ${response.status}`);
    // Not every host knows this type, without which a browser will not compile the file.
    const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
    return { parts: await new Blob(chunks).arrayBuffer(), type };
  } catch (cause) {
    throw new DownloadError(`${path} could not be fetched.`, { cause });
  }
}
