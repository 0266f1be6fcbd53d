// Building elements. Text only ever goes in as text, since players choose their names and organizers write cards.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties ?? {})) {
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// Whether a key press belongs to the game, and not to a field, a dialog or the browser.
export function isGameKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return false;
  return !event.target.closest("input, select, textarea");
}
