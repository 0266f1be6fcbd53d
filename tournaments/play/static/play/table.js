// A live game: polling for the others' moves, sending one's own, and the keys.
import { Board } from "./board.js";
import { drawDock, mayKeepPassing } from "./dock.js";
import { byId, fill, isGameKey, make } from "./dom.js";
import { Narration } from "./narration.js";
import { holdStill, isTooSoon } from "./steady.js";

const POLL_MS = { waiting: 500, asked: 1500, hidden: 4000 };
const GLIMPSE_MS = 650;
const PATIENCE_MS = 15_000;
const OFFLINE = "No answer from the site. Your game is safe, and this page keeps trying.";

const setup = JSON.parse(byId("setup").textContent);
const board = new Board(setup, (option) => attempt("move", option));
const narration = new Narration();
const title = document.title;
let standing = null;
let lastMove = Infinity;
let seenUpTo = Infinity;
let deadline = null;
let acting = false;
let acts = 0;
let skipGlimpses = null;

async function ask(url, query, body) {
  const known = standing && { since: standing.frame.view.step, rewound: standing.rewound };
  const address = new URL(url, location.href);
  for (const [name, value] of Object.entries({ ...known, ...query })) address.searchParams.set(name, value);
  const response = await fetch(address, {
    method: body ? "POST" : "GET",
    headers: setup.token ? { Authorization: `Bearer ${setup.token}` } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const isJson = response.headers.get("Content-Type") === "application/json";
  return { status: response.status, reply: isJson ? await response.json() : null };
}

function complain(text) {
  if (byId("trouble").textContent !== text) holdStill();
  fill(byId("trouble"), text).hidden = !text;
}

function draw(frame) {
  board.draw(frame, setup.seat ?? 0, narration.between(Math.min(lastMove, seenUpTo), frame.view.step));
  narration.showUpTo(frame.view.step, board.words, lastMove);
}

async function show(next) {
  const finished = standing?.state === "playing" && next.state !== "playing";
  if (next.since < 0) narration.clear();
  narration.add(next.lines);
  // A spectator makes no moves, so what is new to them is what came since the last poll.
  if (setup.seat === null) seenUpTo = standing?.frame.view.step ?? Infinity;
  await playBack(next.glimpses);
  standing = next;
  deadline = next.seconds_left === null ? null : Date.now() + next.seconds_left * 1000;
  const playing = next.state === "playing";
  draw(playing ? next.frame : withoutOptions(next.frame));
  drawDock(board, next, setup, attempt);
  board.fit();
  holdStill();
  tick();
  byId("game").dataset.step = next.step;
  if (byId("ask-all")) byId("ask-all").checked = next.asks_all;
  document.title = playing && next.frame.view.options.length ? `● Your move · ${title}` : title;
  if (finished) document.body.dispatchEvent(new Event("game-over"));
}

const withoutOptions = (frame) => ({ ...frame, view: { ...frame.view, options: [] } });

// The bot has already made all of its moves. They are shown one at a time, so that they can be followed.
async function playBack(glimpses) {
  if (glimpses.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const skipped = new Promise((resolve) => (skipGlimpses = () => resolve(true)));
  byId("dock").classList.remove("yours");
  fill(byId("choices"), make("div.extras", null, make("button.compact", { onclick: skipGlimpses }, "Skip ahead", make("kbd", null, "Space"))));
  holdStill();
  for (const frame of glimpses) {
    draw(withoutOptions(frame));
    const { waiting_for: seat } = frame.view;
    fill(byId("asking"), make("p.prompt.waiting", null, seat === setup.seat ? "You pass" : `${board.words.seatName(seat)} is playing`));
    board.fit();
    if (await Promise.race([skipped, new Promise((resolve) => setTimeout(resolve, GLIMPSE_MS))])) break;
  }
  skipGlimpses = null;
}

// Whatever would give up a turn in which the player could still act is asked about first.
function attempt(kind, option) {
  if (acting || standing?.state !== "playing") return;
  const { view, offers } = board;
  const others = offers.all.filter((offer) => offer !== offers.pass).length;
  const passesNow = kind === "something_happens" || kind === "turn_ends" || (kind === "move" && option === offers.pass?.option);
  const endsTurn = passesNow && standing.frame.pass_ends_turn && others > 0;
  if (!endsTurn && !(kind === "turn_ends" && isOwnTurn(view))) return act(kind, option);
  const left = others > 0 ? `You still have ${others === 1 ? "a move" : `${others} moves`} to choose from.` : "You would pass up any move that comes later in it.";
  confirmThen("End your turn?", left, make("button.choice.danger", { onclick: () => act(kind, option) }, "End my turn"));
}

const isOwnTurn = ({ seat, active, seats }) => active === seat || (seats[seat].team !== null && seats[active]?.team === seats[seat].team);

function confirmThen(question, detail, button) {
  board.open(byId("dock"), [make("h2", null, question), make("p", null, detail), button], [], "Keep playing");
  holdStill();
}

async function act(kind, option) {
  if (acting || standing?.state !== "playing") return;
  acting = true;
  acts += 1;
  byId("sheet").close();
  byId("game").setAttribute("aria-busy", "true");
  try {
    const { status, reply } = await ask(setup.actUrl, {}, { act: kind, step: standing.step, do: option });
    if (status === 200) {
      complain("");
      lastMove = standing.frame.view.step;
      await show(reply);
    } else if (status === 409) {
      complain("The game had moved on, so that click did nothing.");
      await catchUp();
    } else {
      complain(reply?.message ?? "The site could not do that, and nothing has changed. Try again, or try another move.");
    }
  } catch (fault) {
    if (!isNetworkFault(fault)) throw fault;
    complain(OFFLINE);
  } finally {
    acting = false;
    byId("game").removeAttribute("aria-busy");
  }
}

const isNetworkFault = (fault) => fault instanceof DOMException || /fetch|network|load failed/i.test(fault.message);

async function catchUp() {
  const before = acts;
  const { status, reply } = await ask(setup.pollUrl, standing ? { version: standing.version } : {});
  // An answer that was on its way while a move was sent is older than that move's.
  if (acts !== before) return;
  if (status === 403 || status === 404) return complain("This table is no longer open to you.");
  if (status >= 400) return complain(OFFLINE);
  if (byId("trouble").textContent === OFFLINE) complain("");
  if (status === 200) await show(reply);
}

async function poll() {
  try {
    if (!acting) await catchUp();
  } catch (fault) {
    if (isNetworkFault(fault)) complain(OFFLINE);
    else reportError(fault);
  }
  if (standing && standing.state !== "playing") return;
  const started = Date.now();
  const pause = () => POLL_MS[document.hidden ? "hidden" : standing?.frame.view.options.length ? "asked" : "waiting"];
  while (Date.now() - started < pause()) await new Promise((resolve) => setTimeout(resolve, 250));
  poll();
}

function tick() {
  const timer = byId("timer");
  if (!timer || deadline === null) return;
  const seconds = Math.max(0, Math.round((deadline - Date.now()) / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  timer.textContent = `${seconds < 7200 ? clock : `${Math.floor(seconds / 3600)} hours`} left to move`;
  timer.classList.toggle("short", seconds < 60);
}

function press(event) {
  if (!standing || setup.seat === null || !isGameKey(event)) return;
  const letter = event.key.toLowerCase();
  if (isTooSoon(event) && letter !== "escape") return void (letter === " " && event.preventDefault());
  // Somebody who has tabbed to a button means that button.
  if (letter === " " && !event.target.matches(":is(button, summary):focus-visible")) {
    event.preventDefault();
    const { all, pass } = board.offers;
    const only = (all.length === 1 ? all[0] : pass)?.option;
    if (skipGlimpses) skipGlimpses();
    else if (only && !event.repeat) attempt("move", only);
  } else if (event.repeat) return;
  else if (letter === "a" && mayKeepPassing(board)) attempt("something_happens");
  else if (letter === "t" && mayKeepPassing(board)) attempt("turn_ends");
  else if (letter === "u" && standing.may_take_back) act("take_back");
  else if (letter === "escape" && standing.passing) act("stop_passing");
}

document.addEventListener("keydown", press);
byId("concede")?.addEventListener("click", () => {
  byId("menu").open = false;
  confirmThen("Concede this game?", "This cannot be taken back.", make("button.danger", { onclick: () => act("concede") }, "Yes, concede"));
});
byId("ask-all")?.addEventListener("change", ({ target }) => act(target.checked ? "ask_all" : "ask_less"));
setInterval(tick, 1000);
poll();
