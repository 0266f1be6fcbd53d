// Autocomplete over an organizer's regulars. It only writes names into the form's text area, which works without it.
"use strict";

{
  const MOST_SHOWN = 40;
  const picker = document.getElementById("picker");
  const search = document.getElementById("picker-search");
  const list = document.getElementById("picker-options");
  const area = document.getElementById(picker.dataset.field);
  const inTeams = picker.dataset.teamSize !== "1";
  const strokes = { ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ß: "ss" };
  const fold = (text) => plain(text).replace(/[øłđħıß]/g, (letter) => strokes[letter]);
  // Each is a name and then its aliases, and those who played last come first.
  const regulars = JSON.parse(document.getElementById("regulars").textContent).map((names) => ({
    name: names[0],
    spellings: names.map(fold),
  }));
  const present = new Set(JSON.parse(document.getElementById("regulars-present").textContent).map(fold));
  let options = [];
  let active = -1;

  const lines = () => area.value.split("\n").map((line) => line.trim()).filter(Boolean);
  const membersOf = (line) => (inTeams ? line.split(":").pop().split(",").map((name) => name.trim()) : [line]);
  const chosen = () => new Set(lines().flatMap(membersOf));

  function add(name) {
    const all = lines();
    const alone = inTeams ? all.findIndex((line) => !/[,&+/\t]/.test(line)) : -1;
    if (alone >= 0) all[alone] += `, ${name}`;
    else all.push(name);
    area.value = all.map((line) => `${line}\n`).join("");
    area.scrollTop = area.scrollHeight;
  }

  function remove(name) {
    const without = (line) => membersOf(line).filter((each) => each !== name).join(", ");
    const all = lines().map((line) => (membersOf(line).includes(name) ? without(line) : line));
    area.value = all.filter(Boolean).map((line) => `${line}\n`).join("");
  }

  // 0 for the very name, 1 for its start, 2 for the start of a word, 3 for anywhere, and 4 for no match.
  function closeness(spelling, typed) {
    const words = typed.split(/\s+/);
    if (!words.every((word) => spelling.includes(word))) return 4;
    if (spelling.startsWith(typed)) return spelling === typed ? 0 : 1;
    return words.every((word) => ` ${spelling}`.includes(` ${word}`)) ? 2 : 3;
  }

  function find() {
    const typed = search.value.trim().replace(/\s+/g, " ");
    const folded = fold(typed);
    const taken = chosen();
    const scored = regulars
      .map(({ name, spellings }) => ({ name, score: Math.min(...spellings.map((each) => closeness(each, folded))) }))
      .filter(({ score }) => score < 4);
    if (typed) scored.sort((a, b) => !!a.score - !!b.score || taken.has(a.name) - taken.has(b.name) || a.score - b.score);
    options = scored.slice(0, MOST_SHOWN);
    if (typed && !scored.some(({ score }) => score === 0)) options.push({ name: typed, isNew: true });
    // Enter must not add a second entry for somebody who is in already.
    const isHere = present.has(folded);
    active = typed && !isHere ? 0 : -1;
    list.replaceChildren(...options.map(({ name, isNew }, index) => {
      const item = document.createElement("li");
      item.id = `picker-option-${index}`;
      item.setAttribute("role", "option");
      item.textContent = isNew ? `${isHere ? "In already. Add another" : "New player"}: ${name}` : name;
      item.classList.toggle("new", Boolean(isNew));
      return item;
    }));
    // A name left in the search box would otherwise be lost without a word.
    search.setCustomValidity(typed ? "Pick a name for this, or clear it." : "");
    mark();
  }

  function mark() {
    const taken = chosen();
    [...list.children].forEach((item, index) => {
      item.setAttribute("aria-selected", taken.has(options[index].name));
      item.classList.toggle("active", index === active);
    });
    if (active < 0) search.removeAttribute("aria-activedescendant");
    else search.setAttribute("aria-activedescendant", list.children[active].id);
    picker.querySelector("[role=status]").textContent = taken.size ? `${taken.size} to add.` : "";
  }

  function pick(index) {
    const { name } = options[index];
    const searched = Boolean(search.value);
    if (!chosen().has(name)) add(name);
    else if (!searched) remove(name);
    search.value = "";
    if (searched) find();
    else mark();
  }

  search.addEventListener("input", find);
  area.addEventListener("input", mark);
  search.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length) {
      active = (Math.max(active, step < 0 ? 0 : -1) + step + options.length) % options.length;
      mark();
      list.children[active].scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && active >= 0) {
      pick(active);
    } else if (event.key === "Escape") {
      search.value = "";
      find();
    } else {
      return;
    }
    event.preventDefault();
  });
  // The search box keeps the focus, so that a phone's keyboard stays as it is.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => target.matches("li") && pick([...list.children].indexOf(target)));
  picker.hidden = false;
  find();
}
