// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/**
 * If `change` takes away what has the focus, the document gets "focuslost".
 * @param {() => void} change
 */
function mindingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  if (focused.isConnected) focused.focus({ preventScroll: true });
  else document.dispatchEvent(new Event("focuslost"));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  mindingFocus(() => element.replaceChildren(...present(children)));
  return element;
}

/**
 * Like `fill`, but keeps each child that stays the same, which the browser then need not lay out again.
 * @param {Element} element
 * @param {Element[]} children
 */
export function refill(element, children) {
  const old = [...element.children];
  const replace = (/** @type {Element} */ child, /** @type {number} */ at) =>
    child.isEqualNode(old[at]) || old[at].replaceWith(child);
  if (old.length !== children.length) fill(element, ...children);
  else mindingFocus(() => children.forEach(replace));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes `false` leaves one out.
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...present(children));
  return withAttributes(element, attributes);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...present(children));
  return withAttributes(element, attributes);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return html("section", {}, html("h2", {}, title), ...children);
}

/** A place whose changes a screen reader reads out. */
export function liveRegion(className = "stack") {
  return html("div", { class: className, "aria-live": "polite" });
}

/** @param {string} text */
export function prose(text) {
  return html("p", { class: "prose" }, text);
}

/** @param {string} text */
export function aside(text) {
  return html("p", { class: "muted" }, text);
}

/** @param {string} text */
export function caution(text) {
  return html("p", { class: "caution" }, text);
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/**
 * A row whose children share its width.
 * @param {Child[]} children
 */
export function evenRow(...children) {
  return html("div", { class: "row even" }, ...children);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
