// Making elements, and bringing those on show in line with new ones.

export const byId = (id) => document.getElementById(id);

// `name` is as in "button.key". A class of `options.classes` is given while its value is true.
export function make(name, options = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const { classes: optional = {}, onclick, ...attributes } = options;
  const element = document.createElement(tag);
  const all = [...classes, ...Object.keys(optional).filter((each) => optional[each])];
  if (all.length) element.className = all.join(" ");
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(attribute, value);
  }
  element.onclick = onclick;
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// An element that is replaced under a finger loses its tap, so each is kept wherever it can be.
export function fill(parent, ...children) {
  const wanted = children.flat(Infinity).filter(Boolean);
  const shown = [...parent.childNodes];
  wanted.forEach((fresh, index) => {
    if (!shown[index]) parent.append(fresh);
    else if (shown[index].nodeName !== fresh.nodeName) shown[index].replaceWith(fresh);
    else renew(shown[index], fresh);
  });
  for (const spare of shown.slice(wanted.length)) spare.remove();
}

function renew(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  old.onclick = fresh.onclick;
  fill(old, [...fresh.childNodes]);
}

// A bar that is filled as far as `left` of `whole`.
export function makeBar(left, whole) {
  return make("progress", { value: left, max: whole || 1, "aria-hidden": true });
}
