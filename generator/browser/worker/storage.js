// Keeps Python's home folder in IndexedDB, a record for each file.

import { writeFile } from "./bundles.js";
import { DownloadError } from "./downloads.js";

export const HOME = "/cardwright";
const FILES = "files";

class StorageError extends Error {}

export function describeFailure(error) {
  if (error instanceof DownloadError) {
    return "Part of cardwright could not be fetched. Connect to the internet, and try again. Your work is safe.";
  }
  if ((error.cause ?? error).name === "QuotaExceededError") {
    return "This browser's storage is full, so that change was not saved. Your earlier work is safe. Free some space on the device, or remove files under Library.";
  }
  if (error instanceof StorageError || error.name === "SecurityError") {
    return "This browser refuses to store your work, so nothing was changed. Allow this site to keep data, or leave private browsing, and then reload.";
  }
  return "cardwright could not finish that, and nothing was changed. If you opened a file, it may be too large for this device, or damaged.";
}

export class Storage {
  // By its path: each file as it is stored, and its node in Python's file system.
  #stored = new Map();

  static async read() {
    return new Storage(await transact("readonly", (files) => files.getAll()));
  }

  constructor(records) {
    this.records = records;
  }

  mount(FS) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    for (const record of this.records.splice(0)) this.#write(record);
  }

  // One transaction holds all that a request changed, so either all of it is kept or none.
  async save() {
    const { written, deleted } = this.#listChanges();
    if (!written.length && !deleted.length) return;
    const read = ([path, node]) => ({ path, bytes: this.FS.readFile(path), time: node.mtime });
    const records = written.map(read);
    await transact("readwrite", (files) => {
      for (const record of records) files.put(record);
      for (const path of deleted) files.delete(path);
    });
    for (const record of records) this.#write(record);
    for (const path of deleted) this.#stored.delete(path);
  }

  takeBack() {
    const { written, deleted } = this.#listChanges();
    for (const [path] of written) this.FS.unlink(path);
    for (const path of [...written.map(([path]) => path), ...deleted]) {
      if (this.#stored.has(path)) this.#write(this.#stored.get(path).record);
    }
  }

  #write(record) {
    this.#stored.set(record.path, { record, node: writeFile(this.FS, record.path, record.bytes, record.time) });
  }

  // Python never writes into a file, but replaces it. So a changed file has another node.
  #listChanges() {
    const present = new Map(listFiles(this.FS, this.FS.lookupPath(HOME).node, HOME));
    return {
      written: [...present].filter(([path, node]) => node !== this.#stored.get(path)?.node && !node.isBundled),
      deleted: [...this.#stored.keys()].filter((path) => !present.has(path)),
    };
  }
}

function listFiles(FS, folder, path) {
  return Object.entries(folder.contents).flatMap(([name, node]) =>
    FS.isDir(node.mode) ? listFiles(FS, node, `${path}/${name}`) : [[`${path}/${name}`, node]],
  );
}

// A connection is opened each time, as Safari drops one that a sleeping phone has held.
async function transact(mode, act) {
  let database;
  try {
    database = await openDatabase();
    const transaction = database.transaction(FILES, mode, { durability: "strict" });
    const request = act(transaction.objectStore(FILES));
    await new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    return request?.result;
  } catch (cause) {
    throw new StorageError("The storage failed.", { cause });
  } finally {
    database?.close();
  }
}

function openDatabase() {
  // Other sites may share the origin.
  const opening = indexedDB.open(`cardwright ${new URL(registration.scope).pathname}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
  return new Promise((done, fail) => {
    opening.onsuccess = () => done(opening.result);
    opening.onerror = () => fail(opening.error);
  });
}
