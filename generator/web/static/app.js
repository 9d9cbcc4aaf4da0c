// Turns clicks, keys and dropped files into requests. templates/parts.html lists the attributes.

import { ask, byId, complain, enqueue, main, parse, post, show, update, view } from "./requests.js";

const PAUSE_BEFORE_PREVIEW = 180;
const job = () => main.dataset.job;
let previewTimer;

function look(changes = {}, after) {
  clearTimeout(previewTimer);
  const run = () => show(location.pathname + view(changes)).then(after);
  enqueue({ key: `view ${Object.keys(changes)}`, run });
}

// Another tab may have changed the work. Messages stay: the user may have left to mend the file they name.
function catchUp() {
  const run = async () => {
    const said = [...main.querySelectorAll("[id^=said-]")].map((box) => box.cloneNode(true));
    await show(location.pathname + view());
    for (const box of said) byId(box.id)?.prepend(...box.children);
  };
  enqueue({ key: "catch up", run });
}

function send(control, more = {}) {
  const keys = { ...JSON.parse(control.dataset.send), ...more, revision: main.dataset.revision };
  if ("atSelection" in control.dataset) keys.at = new URLSearchParams(location.search).get("at") ?? "";
  if (control.dataset.to) keys.to = byId(control.dataset.to).value;
  const url = control.dataset.post ?? `/${job()}/edit`;
  if (!control.matches("button")) post(url, keys, control.id);
  else post(url, keys, null, keys.do?.startsWith("add") ? null : reveal);
}

function reveal() {
  main.querySelector(".selected > .entry")?.scrollIntoView({ block: "nearest" });
}

function turnTo(control) {
  if (job() !== "squadron") byId("preview").scrollTop = 0;
  if (control.matches(".row")) reveal();
}

function valueOf(box) {
  if (box.type === "checkbox") return box.checked ? "yes" : "";
  return "count" in box.dataset && Number(box.value) === 0 ? "" : box.value;
}

function search() {
  const run = async () => {
    const query = view();
    const found = await ask(`/${job()}/search${query}`);
    update(byId("results"), parse(await found.text()).getElementById("results"));
    byId("results").firstElementChild.scrollTop = 0;
    history.replaceState(null, "", location.pathname + query);
  };
  enqueue({ key: "q", run });
  clearTimeout(previewTimer);
  if (job() === "cards") previewTimer = setTimeout(look, PAUSE_BEFORE_PREVIEW, { design: "", version: "", at: "" });
}

function download(link) {
  const run = async () => {
    const response = await ask(link.href);
    const header = response.headers.get("Content-Disposition");
    const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
    const file = document.createElement("a");
    file.download = encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^"]+)/)[1];
    file.href = URL.createObjectURL(await response.blob());
    file.click();
    setTimeout(URL.revokeObjectURL, 60_000, file.href);
    await show(location.href);
  };
  enqueue({ key: link.id, run });
}

function upload(files) {
  const { mostBytes, mostFiles, tooLarge } = byId("files").dataset;
  const bytes = files.reduce((sum, file) => sum + file.size + 500, 0);
  if (bytes > mostBytes || files.length > mostFiles) return complain(tooLarge);
  clearTimeout(previewTimer);
  const body = new FormData();
  for (const file of files) body.append("files", file);
  const run = async () => {
    await show(`/${job()}/files`, { method: "POST", body });
    byId("q").value = "";
    byId("said-files").scrollIntoView({ block: "nearest" });
  };
  if (files.length) enqueue({ run });
}

// A dropped folder gives the design files in it, at any depth.
async function filesIn(entry, wanted = () => true) {
  if (entry.isFile) return wanted(entry.name) ? [await new Promise((done, fail) => entry.file(done, fail))] : [];
  const endings = byId("files").dataset.inFolders.split(",");
  const isDesign = (name) => !name.startsWith(".") && endings.some((end) => name.toLowerCase().endsWith(end));
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((done, fail) => reader.readEntries(done, fail))).length; ) {
    for (const inner of batch) files.push(...(await filesIn(inner, isDesign)));
    if (files.length > byId("files").dataset.mostFiles) break;
  }
  return files;
}

main.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  if (!control) return;
  if (control.dataset.send) send(control);
  else if (control.dataset.view) look(JSON.parse(control.dataset.view), () => turnTo(control));
  else if ("open" in control.dataset) byId("files").click();
  else if ("download" in control.dataset) {
    event.preventDefault();
    download(control);
  }
});

main.addEventListener("input", ({ target }) => {
  if (target.dataset.send && !target.validity.badInput) send(target, { value: valueOf(target) });
  else if (target.closest(".finder")) search();
});

main.addEventListener("change", ({ target }) => {
  if (target.id !== "files") return;
  upload([...target.files]);
  target.value = "";
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  post(event.target.getAttribute("action"), Object.fromEntries(new FormData(event.target)), event.target.id);
});

main.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.id === "q" && key === "Enter") {
    enqueue({ run: () => byId("found-1")?.click() });
  } else if ((key === "ArrowDown" || key === "ArrowUp") && target.matches("#q, #results button")) {
    event.preventDefault();
    const stops = [byId("q"), ...byId("results").querySelectorAll("button")];
    const next = stops[stops.indexOf(target) + (key === "ArrowDown" ? 1 : -1)];
    next?.focus();
    if (next?.dataset.view) next.click();
  }
});

if (job()) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const read = (item) => (item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : item.getAsFile());
    upload((await Promise.all(items.map(read))).flat());
  });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  reveal();
}
