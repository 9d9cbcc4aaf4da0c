// Brings a part of the page in line with the server's new version of it, in place,
// so that focus, scrolling, open folds and half-typed text all survive.

const CONTROLS = "input, select, textarea";

export function morph(old, fresh, isBusy) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // What a control holds is not among its attributes, so an equal one may still be out of date.
  if (old.isEqualNode(fresh) && !old.matches(CONTROLS) && !old.querySelector(CONTROLS)) return;
  const { value, checked } = fresh;
  const typing = old.matches(CONTROLS) && isBusy(old);
  copyAttributes(old, fresh, typing);
  if (typing) return;
  const chosen = old.selectedOptions?.[0];
  morphChildren(old, fresh, isBusy);
  // The server does not know what these hold.
  if ("unsaved" in old.dataset) {
    if (chosen?.isConnected) chosen.selected = true;
  } else if (old.matches("[type=checkbox]")) old.checked = checked;
  else if (old.matches("input:not([type=file]), select, textarea")) old.value = value;
}

function copyAttributes(old, fresh, typing) {
  const isTheUsers = (name) => typing && (name === "value" || name === "type");
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && !isTheUsers(name)) old.removeAttribute(name);
  }
  // A fold opens by itself only to show a fault.
  const mayOpen = () => fresh.querySelector("[aria-invalid]");
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value || isTheUsers(name) || (name === "open" && !mayOpen())) continue;
    old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh, isBusy) {
  // An option goes by its words, so that a choice stays the same when the list around it changes.
  const key = (node) => `${node.nodeName}#${node.nodeName === "OPTION" ? node.text : (node.id ?? "")}`;
  const spare = new Map();
  for (const node of old.childNodes) {
    if (!spare.has(key(node))) spare.set(key(node), []);
    spare.get(key(node)).push(node);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(key(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  // Moving an element takes its focus away, so text is moved round the elements.
  let previous = null;
  for (const [kept, node] of pairs) {
    const wanted = kept ?? node;
    let next = previous ? previous.nextSibling : old.firstChild;
    while (kept?.nodeType === Node.ELEMENT_NODE && next && next.nodeType !== Node.ELEMENT_NODE) {
      next = next.nextSibling;
    }
    if (next !== wanted) old.insertBefore(wanted, next);
    if (kept) morph(kept, node, isBusy);
    previous = wanted;
  }
}
