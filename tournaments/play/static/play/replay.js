// Stepping through a finished game. The address always names the step and the view, so it can be passed on.
import { Board, outcomeWords } from "./board.js";
import { byId, fill, isGameKey, make } from "./dom.js";
import { Narration } from "./narration.js";

const setup = JSON.parse(byId("setup").textContent);
const board = new Board(setup);
const narration = new Narration(goTo);
const runs = new Map();
let step = 0;

function addressWith(query) {
  const address = new URL(location.pathname, location.href);
  address.search = new URLSearchParams({ as: setup.as, ...query });
  return address;
}

async function ask(query) {
  const response = await fetch(addressWith(query));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function complain(text) {
  fill(byId("trouble"), text).hidden = !text;
}

async function goTo(wanted) {
  const target = (step = Math.max(0, Math.min(wanted, outline.length)));
  const from = target - (target % setup.run);
  if (!runs.has(from)) runs.set(from, ask({ part: "moments", from }));
  const moments = await runs.get(from).catch(() => void runs.delete(from));
  complain(moments ? "" : "No answer from the site. Try that step again.");
  if (moments && target === step) show(moments[target - from]);
}

function show({ frame, taken }) {
  const { view } = frame;
  board.draw(frame, setup.near ?? 0, narration.between(step - 1, step));
  const { words, offers } = board;
  const next = view.waiting_for === null ? "Chance decides" : `${words.seatName(view.waiting_for)} decides`;
  fill(
    byId("asking"),
    make("p.eyebrow", null, `Step ${step} of ${outline.length}`),
    make("p.prompt", null, view.result ? outcomeWords(view, words).join(" · ") : view.prompt ? `${words.seatName(view.waiting_for)}: ${words.plain(view.prompt)}` : next),
    make("p.taken", null, taken !== null && `→ ${words.plain(offers.legal[taken].text)}`),
  );
  if (byId("fault")) {
    byId("fault").hidden = step !== outline.length;
    const legal = outline.legal.map((text) => make("li", null, words.plain(text)));
    fill(byId("legal"), legal.length > 0 && [make("strong", null, "What was legal here"), make("ul", null, legal)]);
  }
  byId("slider").value = byId("game").dataset.step = step;
  history.replaceState(null, "", addressWith({ step }));
  byId("copy-link").dataset.copy = location.href;
  narration.showUpTo(step, words, step - 1);
  board.fit();
}

const turnBack = () => goTo(turnStarts.findLast((start) => start < step) ?? 0);
const turnOn = () => goTo(turnStarts.find((start) => start > step) ?? outline.length);

const outline = await ask({ part: "outline" });
const turnStarts = outline.lines.filter(([, turn], index) => turn > (outline.lines[index - 1]?.[1] ?? 0)).map(([at]) => at);
narration.add(outline.lines);
byId("slider").max = outline.length;
byId("slider").oninput = ({ target }) => goTo(Number(target.value));
byId("step-back").onclick = () => goTo(step - 1);
byId("step-on").onclick = () => goTo(step + 1);
byId("turn-back").onclick = turnBack;
byId("turn-on").onclick = turnOn;
byId("viewpoint").onchange = ({ target }) => location.assign(addressWith({ as: target.value, step }));
document.addEventListener("keydown", (event) => {
  const keys = {
    ArrowLeft: () => (event.shiftKey ? turnBack() : goTo(step - 1)),
    ArrowRight: () => (event.shiftKey ? turnOn() : goTo(step + 1)),
    Home: () => goTo(0),
    End: () => goTo(outline.length),
  };
  if (isGameKey(event)) keys[event.key]?.();
});
goTo(setup.step);
