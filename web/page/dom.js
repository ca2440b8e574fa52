// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * Like `fill`, but keeps each child that stays the same, which the browser then need not lay out again.
 * @param {Element} element
 * @param {Element[]} children
 */
export function refill(element, children) {
  const old = [...element.children];
  if (old.length !== children.length) fill(element, ...children);
  else children.forEach((child, at) => child.isEqualNode(old[at]) || old[at].replaceWith(child));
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
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), ...children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * A button that a double click or a held key presses only once.
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function singleButton(label, act, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", ({ detail }) => detail > 1 || act());
  element.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  return element;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} act
 */
export function toggle(label, checked, act) {
  const input = html("input", { type: "checkbox", checked });
  input.addEventListener("change", () => act(input.checked));
  return { element: html("label", { class: "switch" }, input, label), input };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return html("label", {}, html("span", {}, label), control);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function menu(options, chosen) {
  const option = (/** @type {[string, string]} */ [value, label]) =>
    html("option", { value, selected: value === chosen }, label);
  return html("select", {}, ...options.map(option));
}

/**
 * Buttons of which one is pressed.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, label: string][]} options
 * @param {(value: T) => unknown} act
 */
export function choice(label, options, act) {
  const buttons = options.map(([value, name]) => button(name, () => choose(value)));
  const result = {
    element: html("div", { class: "row even", role: "group", "aria-label": label }, ...buttons),
    value: options[0][0],
    choose,
  };
  function show() {
    buttons.forEach((one, at) => one.setAttribute("aria-pressed", String(options[at][0] === result.value)));
  }
  /** @param {T} value */
  function choose(value) {
    result.value = value;
    show();
    act(value);
  }
  show();
  return result;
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

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
