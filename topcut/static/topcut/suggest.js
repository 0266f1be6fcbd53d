// Completes a field as one types: <input data-suggest="ADDRESS">, which tournaments/suggestions.py answers.
// In a <textarea> it completes the line with the caret, after any count such as "3x". Typing works without it.

const COUNT = /^\s*(\d+\s*x?\s+)?/i;
let lists = 0;

// Returns a function that asks the address about a text. It waits for a pause in typing, and only the latest call is answered.
export function asker(address, answered) {
  let latest;
  return async (text, pause = 120) => {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    if (text === null) return;
    const url = new URL(address, location.href);
    url.searchParams.set("q", text);
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      const response = await fetch(url, { signal });
      if (response.ok) answered(await response.json(), text);
    } catch {
      // Overtaken by the next key, or offline.
    }
  };
}

// Where the name that is being typed starts and ends.
function span(field) {
  if (field.tagName !== "TEXTAREA") return [0, field.value.length];
  const start = field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;
  const line = field.value.slice(start).split("\n", 1)[0];
  return [start + line.match(COUNT)[0].length, start + line.length];
}

// How far below the field's top the list starts. In a <textarea> whose lines do not wrap, that is under the caret's line.
function depth(field) {
  if (field.wrap !== "off") return field.offsetHeight;
  const style = getComputedStyle(field);
  const lines = field.value.slice(0, field.selectionStart).split("\n").length;
  return Math.min(field.offsetHeight, parseFloat(style.paddingTop) + lines * parseFloat(style.lineHeight) - field.scrollTop);
}

export function attach(field) {
  if (field.hasAttribute("aria-autocomplete")) return;
  const list = Object.assign(document.createElement("ul"), { id: `suggestions-${++lists}`, className: "suggestions", hidden: true });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", "Suggestions");
  field.after(list);
  field.autocomplete = "off";
  field.setAttribute("aria-autocomplete", "list");
  field.setAttribute("aria-controls", list.id);
  if (field.tagName === "INPUT") field.setAttribute("role", "combobox");
  const typed = () => field.value.slice(...span(field)).trim();
  let active = -1;

  function mark(index) {
    active = index;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === active));
    if (active < 0) return field.removeAttribute("aria-activedescendant");
    field.setAttribute("aria-activedescendant", list.children[active].id);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function show(names) {
    list.replaceChildren(...names.map((name, index) => {
      const item = Object.assign(document.createElement("li"), { id: `${list.id}-${index}`, textContent: name });
      item.setAttribute("role", "option");
      return item;
    }));
    list.hidden = !names.length;
    if (field.tagName === "INPUT") field.setAttribute("aria-expanded", !list.hidden);
    Object.assign(list.style, { top: `${field.offsetTop + depth(field)}px`, left: `${field.offsetLeft}px`, width: `${field.offsetWidth}px` });
    mark(-1);
  }

  const ask = asker(field.dataset.suggest, (names, text) => {
    if (document.activeElement === field && text === typed()) show(names.length === 1 && names[0] === text ? [] : names);
  });

  function close() {
    ask(null);
    show([]);
  }

  function pick(item) {
    field.setRangeText(item.textContent, ...span(field), "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    close();
  }

  field.addEventListener("input", () => (typed() ? ask(typed()) : close()));
  field.addEventListener("blur", close);
  field.addEventListener("click", close);
  field.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    const count = list.children.length;
    if (event.key === "ArrowDown") mark((active + 1) % count);
    else if (event.key === "ArrowUp") mark((Math.max(active, 0) + count - 1) % count);
    else if (event.key === "Enter" && active >= 0) pick(list.children[active]);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });
  // The field keeps the focus, so that a phone's keyboard stays as it is.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => target.matches("li") && pick(target));
  show([]);
  if (typed() && field.value !== field.defaultValue) ask(typed());
}
