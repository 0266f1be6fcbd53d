// What keeps a page honest on bad wifi: a clock that ticks, a mark when it is stale, and reports that are sent again.
"use strict";

const RETRY_AFTER = 2500, GIVE_UP_AFTER = 10000;
const UNSENT_KEY = `unsent:${document.currentScript.dataset.event}`;

function banner(id, text) {
  document.getElementById(id)?.remove();
  if (!text) return;
  const notice = Object.assign(document.createElement("p"), { id, className: "notice warning offline", textContent: text });
  notice.setAttribute("role", "alert");
  document.body.append(notice);
}

// The server says how much time was left when it answered, so a phone's own clock may be wrong without harm.
function tick() {
  for (const clock of document.querySelectorAll("[data-seconds]")) {
    clock.ends ??= Date.now() + 1000 * clock.dataset.seconds;
    const left = Math.round((clock.ends - Date.now()) / 1000), seconds = Math.abs(left);
    clock.textContent = `${left < 0 ? "+" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("over", left < 0);
  }
}
tick();
setInterval(tick, 500);

let lastHeard = new Date();
document.addEventListener("htmx:configRequest", ({ detail }) => (detail.timeout = GIVE_UP_AFTER));
// In a league, tabs stay open for days. One that is out of sight asks nothing until it is looked at again.
document.addEventListener("htmx:beforeRequest", (event) => document.hidden && event.detail.elt.id === "live" && event.preventDefault());
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const time = lastHeard.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const cause = detail.xhr.status === 404 ? "What it shows has been taken back." : "No connection.";
  banner("stale", detail.successful ? "" : `${cause} This page is stale: it was last updated at ${time}.`);
  if (detail.successful) lastHeard = new Date();
});

// A refresh waits while somebody is typing in what it would replace, and then gives the cursor back.
let lastTyped = 0, focused = null;
document.addEventListener("input", ({ target }) => (lastTyped = target.closest("[hx-preserve]") ? Date.now() : 0));
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  focused = document.activeElement;
  if (Date.now() - lastTyped < 4000) detail.shouldSwap = false;
});
document.addEventListener("htmx:afterSwap", () => {
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
});

// The server takes a form once however often it arrives, so it is safe to send until there is an answer.
async function deliver(action, body, headers = {}, onFailure = () => {}) {
  for (;;) {
    try {
      const signal = AbortSignal.timeout(GIVE_UP_AFTER);
      const response = await fetch(action, { method: "POST", body: new URLSearchParams(body), headers, signal });
      // A proxy's 502 to 504 means that the site did not get it. Anything else is the site's own answer.
      if (response.status < 502) return { response, text: await response.text() };
    } catch {
      // No answer; try again.
    }
    onFailure();
    await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
  }
}

async function send(unsent) {
  sessionStorage.setItem(UNSENT_KEY, JSON.stringify(unsent));
  document.body.classList.add("sending");
  const warn = () => banner("unsent", `Not sent yet: “${unsent.label}”. Keep this page open; it will keep trying.`);
  const { response, text } = await deliver(unsent.action, unsent.body, {}, warn);
  sessionStorage.removeItem(UNSENT_KEY);
  document.body.classList.remove("sending");
  banner("unsent", "");
  const main = new DOMParser().parseFromString(text, "text/html").querySelector("main");
  if (!main) return location.reload();
  if (response.redirected) history.replaceState(null, "", response.url);
  document.querySelector("main").replaceWith(main);
  htmx.process(main);
  scrollTo(0, 0);
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !form.hasAttribute("data-retry")) return;
  event.preventDefault();
  if (document.body.classList.contains("sending")) return;
  const fields = [...new FormData(form), ...(submitter?.name ? [[submitter.name, submitter.value]] : [])];
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  send({ action, body: fields, label: submitter?.textContent.trim() ?? "your report" });
});

// A report survives a reload of the page.
if (sessionStorage.getItem(UNSENT_KEY)) send(JSON.parse(sessionStorage.getItem(UNSENT_KEY)));
