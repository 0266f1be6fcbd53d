// Shows the card of any element with data-card="Name": beside it on hover or focus, and over the page on a tap.
"use strict";
{
  const address = document.currentScript.dataset.faces;
  const faces = new Map();
  const popup = Object.assign(document.createElement("dialog"), { className: "face-popup" });
  let wanted = null;
  let pointer = "mouse";

  // The face as HTML, or "" where the site knows nothing of the card. A failed request is tried again next time.
  function faceOf(name) {
    if (!faces.has(name)) {
      const url = new URL(address, location.href);
      url.searchParams.set("name", name);
      const answer = fetch(url).then((response) => (response.ok ? response.text() : Promise.reject()));
      faces.set(name, answer.catch(() => faces.delete(name) && ""));
    }
    return faces.get(name);
  }

  function hide() {
    wanted = null;
    popup.removeAttribute("style");
    popup.close();
  }

  async function load(element) {
    wanted = element;
    const face = await faceOf(element.dataset.card);
    if (wanted !== element || !face.trim()) return false;
    popup.innerHTML = face;
    await popup.querySelector("img")?.decode().catch(() => {});
    document.body.append(popup);
    return wanted === element;
  }

  async function showBeside(element) {
    hide();
    wanted = element;
    // A mouse that only passes over a list asks for none of its cards.
    await new Promise((resolve) => setTimeout(resolve, 90));
    if (wanted !== element || !(await load(element))) return;
    popup.classList.remove("tapped");
    // Unlike show(), this leaves the focus where it is.
    popup.open = true;
    const at = element.getBoundingClientRect();
    const left = at.right + popup.offsetWidth + 24 < innerWidth ? at.right + 16 : at.left - popup.offsetWidth - 16;
    const top = Math.min(at.top - 60, innerHeight - popup.offsetHeight - 8);
    Object.assign(popup.style, { left: `${Math.max(8, left)}px`, top: `${Math.max(8, top)}px` });
  }

  async function showOver(element) {
    hide();
    if (!(await load(element))) {
      if (wanted === element && element.href) location.assign(element.href);
      return;
    }
    const buttons = Object.assign(document.createElement("div"), { className: "row" });
    if (element.href) buttons.append(Object.assign(document.createElement("a"), { className: "button primary", href: element.href, textContent: "Open" }));
    buttons.append(Object.assign(document.createElement("button"), { textContent: "Close" }));
    popup.append(buttons);
    popup.classList.add("tapped");
    popup.showModal();
  }

  const named = (event) => event.target.closest?.("[data-card]");
  const isOver = () => popup.open && popup.classList.contains("tapped");
  document.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
  document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && !isOver() && named(event) && showBeside(named(event)));
  document.addEventListener("pointerout", (event) => event.pointerType === "mouse" && !isOver() && named(event) && hide());
  document.addEventListener("focusin", (event) => named(event)?.matches(":focus-visible") && showBeside(named(event)));
  document.addEventListener("focusout", (event) => named(event) && !popup.matches(":modal") && pointer === "mouse" && hide());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  addEventListener("pagehide", hide);
  popup.addEventListener("click", hide);
  document.addEventListener("click", (event) => {
    if (pointer === "mouse" || !named(event)) return;
    event.preventDefault();
    showOver(named(event));
  });
}
