// Autocomplete over an organizer's regulars. It only writes names into the form's text area, which works without it.
"use strict";

{
  const picker = document.getElementById("picker");
  const search = document.getElementById("picker-search");
  const list = document.getElementById("picker-options");
  const area = document.getElementById(picker.dataset.field);
  const inTeams = picker.dataset.teamSize !== "1";
  // As `picker_options` gives them for an empty search: those who played last come first.
  const usual = JSON.parse(document.getElementById("regulars").textContent);
  const typed = () => search.value.trim().replace(/\s+/g, " ");
  let shownFor = "";
  let timer;
  // Names that were entered before their answer came. They are added in the order of their typing.
  let entering = Promise.resolve();
  let waiting = 0;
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

  async function ask(text) {
    const response = await fetch(`${picker.dataset.address}?q=${encodeURIComponent(text)}`);
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }

  // With no answer, the typed name is still offered. It is matched with the regulars when the form is sent.
  const answerTo = (text) => ask(text).catch(() => ({ names: [], exact: null, is_here: false }));

  function optionsOf({ names, exact }, text) {
    const taken = chosen();
    const order = (name) => (name === exact ? -1 : taken.has(name));
    const found = (text ? [...names].sort((a, b) => order(a) - order(b)) : names).map((name) => ({ name }));
    return text && !exact ? [...found, { name: text, isNew: true }] : found;
  }

  function find() {
    const text = typed();
    // A name left in the search box would otherwise be lost without a word.
    search.setCustomValidity(text ? "Pick a name for this, or clear it." : "");
    clearTimeout(timer);
    if (!text) return show(usual, "");
    timer = setTimeout(async () => {
      const answer = await answerTo(text);
      if (text === typed()) show(answer, text);
    }, 100);
  }

  function enterUnseen(text) {
    const answered = answerTo(text);
    search.value = "";
    find();
    waiting += 1;
    entering = entering.then(async () => {
      const answer = await answered;
      const [{ name }] = optionsOf(answer, text);
      if (!answer.is_here && !chosen().has(name)) add(name);
      waiting -= 1;
      mark(answer.is_here ? `${text} is in already.` : "");
    });
  }

  function show(answer, text) {
    const isHere = answer.is_here;
    [options, shownFor] = [optionsOf(answer, text), text];
    // Enter must not add a second entry for somebody who is in already.
    active = text && !isHere ? 0 : -1;
    list.replaceChildren(...options.map(({ name, isNew }, index) => {
      const item = document.createElement("li");
      item.id = `picker-option-${index}`;
      item.setAttribute("role", "option");
      item.textContent = isNew ? `${isHere ? "In already. Add another" : "New player"}: ${name}` : name;
      item.classList.toggle("new", Boolean(isNew));
      return item;
    }));
    mark();
  }

  function mark(remark = "") {
    const taken = chosen();
    [...list.children].forEach((item, index) => {
      item.setAttribute("aria-selected", taken.has(options[index].name));
      item.classList.toggle("active", index === active);
    });
    if (active < 0) search.removeAttribute("aria-activedescendant");
    else search.setAttribute("aria-activedescendant", list.children[active].id);
    picker.querySelector("[role=status]").textContent = `${remark} ${taken.size ? `${taken.size} to add.` : ""}`;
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
  area.addEventListener("input", () => mark());
  area.form.addEventListener("submit", (event) => {
    if (!waiting) return;
    event.preventDefault();
    entering.then(() => area.form.requestSubmit(event.submitter));
  });
  search.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length) {
      active = (Math.max(active, step < 0 ? 0 : -1) + step + options.length) % options.length;
      mark();
      list.children[active].scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && typed() !== shownFor) {
      enterUnseen(typed());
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
