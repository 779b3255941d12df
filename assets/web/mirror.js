// Keeps an unseen element over each thing that the app paints, for the keyboard and screen readers.
const PRESSED = ["button", "tab", "radio", "checkbox"];
const SPOKEN = ["paragraph", "status", "alert"];
const root = document.querySelector("#mirror");
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
let opener = "";
/** The element that had the keyboard is gone, and none has taken it yet. */
let adrift = false;
/** Tab moves the keyboard on the page, and the app follows. After an arrow key the page follows the app. */
let arrowsLead = false;

/**
 * @typedef {{id: string, role: string, name: string, place: number[], disabled: boolean, focused: boolean,
 *   checked: boolean | null, expanded: boolean | null, value: string | null}} Node
 * @typedef {(id: string, click: boolean) => void} Act
 */

/** @param {Node} node @param {Act} act */
function create({ id, role }, act) {
  const element = document.createElement(PRESSED.includes(role) ? "button" : role === "textbox" ? "input" : "div");
  element.setAttribute("role", role);
  if (role === "status") element.setAttribute("aria-live", "polite");
  if (role === "slider") element.tabIndex = 0;
  // The app does the editing.
  element.onbeforeinput = (event) => event.preventDefault();
  element.onclick = () => act(id, true);
  // The app cannot listen while it is moving the keyboard here itself.
  element.onfocus = () => queueMicrotask(() => act(id, false));
  return element;
}

/** @param {HTMLElement} element @param {Node} node */
function update(element, { role, name, place, disabled, checked, expanded, value }) {
  const [property, text] = role === "textbox" ? ["value", value ?? ""] : ["textContent", name];
  if (element[property] !== text) element[property] = text;
  const attributes = {
    label: SPOKEN.includes(role) || role === "button" ? null : name,
    disabled: disabled || null,
    [role === "tab" ? "selected" : "checked"]: role === "button" ? null : checked,
    expanded,
    valuetext: role === "slider" ? value : null,
  };
  for (const [key, wanted] of Object.entries(attributes)) {
    if (wanted === null) element.removeAttribute(`aria-${key}`);
    else if (element.getAttribute(`aria-${key}`) !== String(wanted)) element.setAttribute(`aria-${key}`, wanted);
  }
  ["left", "top", "width", "height"].forEach((side, index) => (element.style[side] = `${place[index]}px`));
}

/** @param {Node[]} nodes In reading order. @param {boolean} covered By a dialog or a menu. @param {Act} act */
export function showElements(nodes, covered, act) {
  const [old, key] = [shown, (node) => node.role + node.id];
  const focused = [...old.keys()].find((name) => old.get(name) === document.activeElement);
  shown = new Map(nodes.map((node) => [key(node), old.get(key(node)) ?? create(node, act)]));
  for (const [name, element] of old) if (!shown.has(name)) element.remove();
  nodes.forEach((node, index) => {
    const element = shown.get(key(node));
    update(element, node);
    if (root.children[index] !== element) root.insertBefore(element, root.children[index] ?? null);
    if (node.focused && focused && arrowsLead) element.focus();
  });
  if (focused && !shown.has(focused)) {
    if (covered && !root.role) opener = focused;
    adrift = true;
  }
  if (adrift) {
    // The keyboard goes into what has opened, and back to its button afterwards.
    const next = covered ? root.querySelector(":is(button, input, [tabindex]):not([aria-disabled])") : root.role && shown.get(opener);
    (next || document.querySelector("canvas")).focus();
    // A dialog has nothing to work for the frame in which it is measured.
    adrift = covered && !next;
  }
  root.role = covered ? "dialog" : null;
  root.ariaLabel = covered ? (root.querySelector("[role=paragraph]")?.textContent ?? null) : null;
}

addEventListener("keydown", ({ key }) => (arrowsLead = key.startsWith("Arrow")), { capture: true });
