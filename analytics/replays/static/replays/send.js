// Sends dropped or chosen replays a few at a time, so that any number of them gets through. The form works without it.
const FILES_AT_ONCE = 20;
const BYTES_AT_ONCE = 8 * 2 ** 20;

const form = document.getElementById("send");
const status = document.getElementById("sending");
const notices = document.getElementById("send-notices");
const waiting = [];
let sent = 0;
let busy = false;

function nextBatch() {
  const batch = [waiting.shift()];
  let bytes = batch[0].size;
  while (waiting.length && batch.length < FILES_AT_ONCE && (bytes += waiting[0].size) <= BYTES_AT_ONCE) {
    batch.push(waiting.shift());
  }
  return batch;
}

const pause = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));
const pageOf = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

async function post(batch) {
  const body = new FormData(form);
  body.delete("files");
  for (const file of batch) body.append("files", file);
  const response = await fetch(form.action, { method: "POST", body });
  if (response.status === 429) {
    await pause(Number(response.headers.get("Retry-After")));
    return post(batch);
  }
  let page = await pageOf(response);
  if (response.status === 413) throw new Error(`${batch[0].name} is too large. Send its replays in smaller zips.`);
  if (!response.ok || !page.querySelector("#send, #job")) throw new Error("The site refused them. Reload this page.");
  // A large batch goes to a worker. Leaving for its progress page would lose the files that are still to be sent.
  if (page.getElementById("job") && !waiting.length && !notices.children.length) return location.assign(response.url);
  while (page.querySelector("#job progress")) {
    await pause(1);
    page = await pageOf(await fetch(response.url));
  }
  document.body.dispatchEvent(new Event("replays-sent"));
  notices.append(...page.querySelectorAll("main > .notice, #job > .notice:not(.success)"));
}

async function send(files) {
  waiting.push(...files);
  if (busy || !waiting.length) return;
  busy = true;
  notices.replaceChildren();
  try {
    while (waiting.length) {
      status.textContent = `Sending: ${sent} of ${sent + waiting.length} files.`;
      const batch = nextBatch();
      await post(batch);
      sent += batch.length;
    }
    status.textContent = `Sent ${sent} file${sent === 1 ? "" : "s"}.`;
  } catch (error) {
    status.textContent = `Sending stopped after ${sent} files. ${error.message} No file counts twice if you send it again.`;
  }
  waiting.length = sent = 0;
  busy = false;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send([...form.elements.files.files]);
  form.elements.files.value = "";
});
for (const name of ["dragover", "dragleave", "drop"]) {
  form.addEventListener(name, (event) => {
    event.preventDefault();
    form.classList.toggle("dropping", name === "dragover");
    if (name === "drop") send([...event.dataTransfer.files]);
  });
}
