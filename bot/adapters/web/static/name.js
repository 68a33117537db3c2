// One name: answers as it is typed, and follows the answer's links without leaving the page.

import { OFFLINE, elementOf, latestOnly, post } from "./server.js";

const job = document.getElementById("name-job");
const form = document.getElementById("ask");
const announcer = document.getElementById("announcer");
const nextSignal = latestOnly();
// Phones compose Latin and Cyrillic words too, and those can be read half-way.
const NEEDS_CONVERSION = /[^\0-\u1eff]/;
let announcing;

async function fetchAnswer(fields) {
  const signal = nextSignal();
  try {
    const html = await (await post("name", fields, signal)).text();
    return signal.aborted ? null : elementOf(html);
  } catch {
    if (!signal.aborted) showOffline();
    return null;
  }
}

function showOffline() {
  const answer = elementOf('<div id="answer"><p class="warning" role="alert"></p></div>');
  answer.firstChild.textContent = OFFLINE;
  document.getElementById("answer").replaceWith(answer);
}

function show(answer) {
  document.getElementById("answer").replaceWith(answer);
  form.elements.lang.options[0].text = answer.dataset.automatic;
  // A screen reader hears the answer once typing pauses.
  clearTimeout(announcing);
  announcing = setTimeout(() => {
    const parts = [...answer.querySelectorAll("[data-announce]")];
    announcer.textContent = parts.map((part) => part.textContent).join(" ");
  }, 600);
}

async function ask() {
  // The address no longer matches, and what is typed stays out of the browser's history.
  if (location.search) history.replaceState(null, "", "./");
  const answer = await fetchAnswer(Object.fromEntries(new FormData(form)));
  if (answer) show(answer);
}

async function follow(link) {
  const fields = Object.fromEntries(new URL(link.href).searchParams);
  const tools = link.closest("#tools");
  link.ariaBusy = "true";
  const answer = await fetchAnswer(fields);
  link.ariaBusy = null;
  if (!answer) return;
  if (tools && answer.querySelector("#tools")) {
    tools.replaceWith(answer.querySelector("#tools"));
    const panel = document.getElementById("panel");
    (document.getElementById(link.id) ?? panel).focus({ preventScroll: true });
    await panel?.querySelector("img")?.decode();
    panel?.scrollIntoView({ block: "nearest" });
  } else {
    if (location.search) history.replaceState(null, "", "./");
    form.elements.name.value = fields.name;
    show(answer);
    document.getElementById("copy")?.focus();
  }
}

async function copy(control) {
  const text = control.dataset.copy || control.href;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // Over plain HTTP, a page that is not on loopback has only the older way.
    const fill = (event) => {
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
    };
    document.addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  }
  control.dataset.done = announcer.textContent = document.body.dataset.copied;
  setTimeout(() => delete control.dataset.done, 1500);
}

form.addEventListener("input", (event) => {
  if (!(event.isComposing && NEEDS_CONVERSION.test(event.data ?? ""))) ask();
});
form.addEventListener("compositionend", ask);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  // Enter asks again after a failure, and puts a phone's keyboard away.
  if (!document.getElementById("tools")) ask();
  if (matchMedia("(pointer: coarse)").matches) event.target.blur();
});

job.addEventListener("click", (event) => {
  const control = event.target.closest("#answer :is([data-copy], a:not([download]))");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if ("copy" in control.dataset) copy(control);
  else follow(control);
});

// Someone may have begun to type before this script arrived.
if (form.elements.name.value !== form.elements.name.defaultValue) ask();
