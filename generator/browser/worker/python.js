// Runs the web page's application under Pyodide. Its other half is app.py.

import { fetchBundle, removeFolder, writeFile } from "./bundles.js";
import { fetchKept } from "./downloads.js";
import { decodePicture } from "./pictures.js";
import { createPyodideModule, loadPyodide, release } from "./release.js";
import { HOME, Storage } from "./storage.js";

const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);
const WITHOUT_BODY = [204, 304];
// collections.py knows these too.
const CHOSEN = { address: "/library/keep", folder: "/chosen" };

export class Python {
  // The share that is done of a long task, while one is running.
  static progress = null;

  static async start() {
    const fetched = [Storage.read(), fetchBundle(release.bundles.start)];
    const pyodide = await load(async (FS) => {
      const [storage, files] = await Promise.all(fetched);
      const placeholders = Object.values(release.placeholders).flat();
      storage.mount(FS);
      unpack(FS, [...files, ...placeholders.map((path) => [path, new Uint8Array()])]);
    }, Promise.all(fetched));
    const python = new Python(pyodide, await fetched[0]);
    await python.#run(() => python.site.open());
    return python;
  }

  constructor(pyodide, storage) {
    Object.assign(this, { pyodide, storage });
    this.site = pyodide.pyimport("generator.browser.start").start(registration.scope, release.look, release.placeholders);
  }

  get heapBytes() {
    return this.pyodide._module.HEAP8.length;
  }

  // What a request changed is stored before it is answered.
  async answer(request, address) {
    const isCollection = address === CHOSEN.address && request.method === "POST";
    if (isCollection) await this.#writeChosen(request);
    const type = isCollection ? "" : (request.headers.get("Content-Type") ?? "");
    const body = new Uint8Array(isCollection ? 0 : await request.arrayBuffer());
    try {
      const answered = await this.#run(() => this.site.answer(request.method, address, type, body));
      await (request.method === "POST" ? this.storage.save() : this.#saveCaches());
      return toResponse(answered);
    } finally {
      if (isCollection) removeFolder(this.pyodide.FS, CHOSEN.folder);
    }
  }

  // A whole MegaMek is too much to pass through Python's memory, so it is put straight among its files.
  async #writeChosen(request) {
    const { FS } = this.pyodide;
    FS.mkdirTree(CHOSEN.folder);
    for (const file of (await request.formData()).getAll("files")) {
      const isHidden = file.name.split("/").some((part) => part.startsWith("."));
      if (!isHidden) writeFile(FS, `${CHOSEN.folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()), 0);
    }
  }

  // needs.py explains this.
  async #run(call) {
    for (;;) {
      const { need, ...result } = toPlain(call());
      Python.progress = result.done ?? null;
      if (!need) return result;
      if (need === "pause") await new Promise((wake) => setTimeout(wake));
      else await this.#meet(need, result);
    }
  }

  async #meet(need, { name, key, data, mostPixels }) {
    this.storage.takeBack();
    if (need === "bundle") {
      unpack(this.pyodide.FS, await fetchBundle(release.bundles[name]));
      this.site.note_unpacked(name);
    } else {
      this.site.remember_picture(key, ...(await decodePicture(data, mostPixels)));
      await this.#saveCaches();
    }
  }

  // Where the storage is full, the work can still be read, printed and backed up.
  #saveCaches() {
    return this.storage.save().catch(console.warn);
  }
}

// Pyodide would wait for ever for a file that cannot be had, so their failures are watched here.
async function load(addFiles, filesFetched) {
  const wasm = fetchKept(release.wasm);
  // Pyodide fetches two files itself. One is the standard library, which our bundle has, already compiled.
  globalThis.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : Promise.resolve(new Response(EMPTY_ZIP)));
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: registration.scope,
    lockFileContents: { info: release.pyodide, packages: {} },
    env: { CARDWRIGHT_HOME: HOME, PYTHONPATH: release.pythonPath },
    fsInit: addFiles,
  });
  return (await Promise.all([loading, wasm, filesFetched]))[0];
}

function unpack(FS, files) {
  for (const [path, bytes] of files) writeFile(FS, path, bytes, release.time).isBundled = true;
}

function toPlain(proxy) {
  const plain = proxy.toJs({ dict_converter: Object.fromEntries });
  proxy.destroy();
  return plain;
}

function toResponse({ status, headers, body }) {
  // Python takes itself to be at the top of its host.
  const location = new Headers(headers).get("Location");
  if (location) return Response.redirect(registration.scope + location.slice(1), status);
  return new Response(WITHOUT_BODY.includes(status) ? null : body, { status, headers });
}
