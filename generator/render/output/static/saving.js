// The roster with its marks, as YAML. cardwright says where each mark is written; nothing is worked out here.

export function markedRoster(game, side, marks) {
  const roster = structuredClone(game.sides[side].roster);
  const isChanged = (id) => marks.count(id) !== marks.asGiven(id);
  for (const entry of game.entries.filter((each) => each.side === side)) {
    const data = entry.path.reduce((holder, key) => holder[key], roster);
    if (isChanged(entry.status)) data.status = game.statuses[marks.count(entry.status)];
    if (!entry.tracks.some(isChanged)) continue;
    // Damage that came in Total Warfare terms stays in them, unless some of it was cleared.
    const keepsNative = entry.tracks.every((id) => marks.count(id) >= (game.tracks[id].native ?? 0));
    Object.assign(data, structuredClone(keepsNative ? entry.native : entry.clear));
    // What was typed for a track stays as it is, right or not, until that track is marked.
    const kept = entry.typed.filter((group) => !group.tracks.some(isChanged));
    for (const [path, value] of kept.flatMap((group) => group.values)) holderOf(data, path)[path.at(-1)] = value;
    const written = entry.tracks.filter((id) => !kept.some((group) => group.tracks.includes(id)));
    for (const id of written) writeMark(data, game.tracks[id], marks.count(id), marks.left(id), keepsNative);
  }
  return roster;
}

function writeMark(data, track, count, left, keepsNative) {
  const added = count - (keepsNative ? (track.native ?? 0) : 0);
  if (!added) return;
  const holder = holderOf(data, track.path);
  const key = track.path.at(-1);
  if (track.writes === "item") holder[key] = [...(holder[key] ?? []), track.item];
  else holder[key] = { added, total: count, left }[track.writes];
}

function holderOf(data, path) {
  return path.slice(0, -1).reduce((outer, key) => (outer[key] = outer[key] instanceof Object ? outer[key] : {}), data);
}

export function toYaml(value, indent = "") {
  const lines = [];
  for (const [key, item] of Object.entries(value)) {
    const isNested = typeof item === "object" && item !== null;
    if (!Array.isArray(value) && isNested && !Object.keys(item).length && ["damage", "pilot"].includes(key)) continue;
    const inner = isNested && Object.keys(item).length ? toYaml(item, `${indent}  `) : "";
    if (Array.isArray(value)) lines.push(`${indent}- ${inner.trimStart() || yamlScalar(item)}`);
    else lines.push(`${indent}${yamlScalar(key)}:${inner ? `\n${inner}` : ` ${yamlScalar(item)}`}`);
  }
  return lines.join("\n");
}

function yamlScalar(value) {
  if (typeof value === "string" && /^[a-z]\w*( [\w.-]+)*$/i.test(value) && !/^null$/i.test(value)) return value;
  // YAML allows fewer raw characters in quotes than JSON does.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

export function download(name, text) {
  const link = document.createElement("a");
  // A phone would add ".txt" to the name of a file that is called text.
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
