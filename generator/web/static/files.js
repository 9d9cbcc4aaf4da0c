// Sends files that are chosen or dropped.

import { byId, complain, enqueue, main, show, view } from "./requests.js";

const ELSEWHERE = "Drop files on the Cards, Squadron or Roster tab.";
const limits = () => byId("files").dataset;

// Each of `files` is a file with its path in the folder that was dropped.
function upload(files, url, keys = {}) {
  const bytes = files.reduce((sum, { file }) => sum + file.size + 500, 0);
  if (bytes > limits().mostBytes || files.length > limits().mostFiles) return complain(limits().tooLarge);
  const body = new FormData();
  for (const { file, path } of files) body.append("files", file, path);
  for (const [name, value] of Object.entries(keys)) body.append(name, value);
  enqueue({ run: () => show(url + view(), { method: "POST", body }) });
}

function uploadToList(files) {
  // The server shows the list afresh, so a search that was being typed is over.
  if (byId("q")) byId("q").value = "";
  upload(files, `${main.dataset.job}/files`);
}

const named = (file) => ({ file, path: file.name });
const promised = (call) => new Promise((done, fail) => call(done, fail));

// A dropped folder gives the designs, rosters and pictures in it, at any depth.
async function filesIn(entry) {
  if (entry.isFile) return [{ file: await promised(entry.file.bind(entry)), path: entry.fullPath.slice(1) }];
  const endings = limits().inFolders.split(",");
  const isHidden = ({ name }) => /^(\.|~\$|__MACOSX)/.test(name);
  const isWanted = (inner) => inner.isDirectory || endings.some((end) => inner.name.toLowerCase().endsWith(end));
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await promised(reader.readEntries.bind(reader))).length; ) {
    for (const inner of batch) if (isWanted(inner) && !isHidden(inner)) files.push(...(await filesIn(inner)));
    if (files.length > limits().mostFiles) break;
  }
  return files;
}

export function choose(control) {
  const chooser = byId(control.dataset.open);
  chooser.dataset.at = control.dataset.at ?? "";
  chooser.click();
}

// Sends a chooser's files to its own address, which has its own limits.
function uploadWhole(chooser) {
  const body = new FormData();
  const endings = chooser.accept.split(",");
  for (const file of chooser.files) {
    const isWanted = !chooser.webkitdirectory || endings.some((end) => file.name.toLowerCase().endsWith(end));
    if (isWanted) body.append("files", file, file.webkitRelativePath || file.name);
  }
  enqueue({ run: () => show(chooser.dataset.upload, { method: "POST", body }) });
}

main.addEventListener("change", ({ target }) => {
  if (!target.matches("[type=file]") || !target.files.length) return;
  const files = [...target.files].map(named);
  const { job, revision } = main.dataset;
  if (target.dataset.upload) uploadWhole(target);
  else if (target.id === "files") uploadToList(files);
  else upload(files, `${job}/picture`, { at: target.dataset.at, revision });
  target.value = "";
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  if (byId("files")) document.body.classList.add("dropping");
});

addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));

addEventListener("drop", async (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  if (!byId("files")) return complain(ELSEWHERE);
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const read = (item) => (item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : named(item.getAsFile()));
  try {
    uploadToList((await Promise.all(items.map(read))).flat());
  } catch {
    complain("The browser could not read what was dropped. Try choosing the files instead.");
  }
});
