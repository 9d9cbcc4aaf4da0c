// Puts files where Python finds them. A bundle is a line of JSON and then the files that it lists, gzipped.

import { fetchKept } from "./downloads.js";

const NEW_LINE = 10;

export async function fetchBundle(path) {
  const unzipped = (await fetchKept(path)).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  let start = bytes.indexOf(NEW_LINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(start, (start += size))]);
}

// A file's time is part of the stamp by which Python's caches know it, so it is the same at every start.
export function writeFile(FS, path, bytes, time) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!FS.analyzePath(folder).exists) FS.mkdirTree(folder);
  const stream = FS.open(path, "w");
  FS.write(stream, bytes, 0, bytes.length, 0, true);
  FS.close(stream);
  stream.node.mtime = stream.node.ctime = time;
  return stream.node;
}

export function removeFolder(FS, folder) {
  for (const [name, node] of Object.entries(FS.lookupPath(folder).node.contents)) {
    if (FS.isDir(node.mode)) removeFolder(FS, `${folder}/${name}`);
    else FS.unlink(`${folder}/${name}`);
  }
  FS.rmdir(folder);
}
