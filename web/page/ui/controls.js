// Buttons, switches and menus.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("./dom.js").Attributes} Attributes
 * @typedef {import("./dom.js").Child} Child
 */

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", () => act());
  return element;
}

/**
 * A button that a double click or a held key presses only once, as `inputs.js` sees to.
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function singleButton(label, act, attributes = {}) {
  return button(label, act, { ...attributes, "data-single": true });
}

/**
 * @param {import("./icons.js").Icon} name
 * @param {string} label
 * @param {() => unknown} act
 */
export function iconButton(name, label, act) {
  return button(icon(name), act, { class: "square", "aria-label": label, title: label });
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} act
 */
export function toggle(label, checked, act) {
  const input = html("input", { type: "checkbox", checked });
  input.addEventListener("change", () => act(input.checked));
  return html("label", { class: "switch" }, input, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return html("label", {}, html("span", {}, label), control);
}

/**
 * @template {string} T
 * @param {[value: T, label: string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} act
 */
export function menu(options, chosen, act) {
  const option = (/** @type {[T, string]} */ [value, label]) =>
    html("option", { value, selected: value === chosen }, label);
  const element = html("select", {}, ...options.map(option));
  element.addEventListener("change", () => act(options[element.selectedIndex][0]));
  return element;
}

/**
 * Buttons of which one is pressed.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, label: Child | Child[]][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} act
 */
export function choice(label, options, chosen, act) {
  const buttons = options.map(([value, name]) => button(name, () => choose(value)));
  /** @param {T} value */
  function show(value) {
    buttons.forEach((one, at) => one.setAttribute("aria-pressed", String(options[at][0] === value)));
  }
  /** @param {T} value */
  function choose(value) {
    show(value);
    act(value);
  }
  show(chosen);
  return {
    element: html("div", { class: "choice", role: "group", "aria-label": label }, ...buttons),
    choose,
    show,
  };
}
