// A roster: sends the file or the pasted names, shows the progress, and saves the downloads.

import { adoptTable, chosenFields, markSaved } from "./rows.js";
import { OFFLINE, elementOf, latestOnly, post, resultOf } from "./server.js";

const [form, picker, filename, pasted, outcome, working, message] = [
  "send", "file", "filename", "pasted", "outcome", "working", "message",
].map((id) => document.getElementById(id));
const progress = working.querySelector("progress");
const nextSignal = latestOnly();
let source; // the fields that hold the list
let shown; // the fields that made the table on show
let fading;

function say(text, isProblem = false) {
  message.textContent = text;
  message.classList.toggle("problem", isProblem);
  clearTimeout(fading);
  if (text) fading = setTimeout(() => say(""), isProblem ? 20000 : 8000);
}

function showProgress(share) {
  // Before the first row and after the last there is nothing to count.
  if (share > 0 && share < 1) progress.value = share;
  else progress.removeAttribute("value");
}

// Returns the server's result, or nothing if newer work has taken its place.
async function work(path, fields) {
  const signal = nextSignal();
  say("");
  showProgress(0);
  working.hidden = false;
  outcome.ariaBusy = "true";
  const result = await post(path, fields, signal)
    .then((response) => resultOf(response, showProgress))
    .catch(() => ({ problem: OFFLINE }));
  if (signal.aborted) return null;
  working.hidden = true;
  outcome.ariaBusy = null;
  return result;
}

function showProblem(text) {
  const notice = elementOf('<p class="warning" role="alert"></p>');
  notice.textContent = text;
  outcome.replaceChildren(notice);
}

async function convert({ takesFocus }) {
  const fields = { ...Object.fromEntries(new FormData(form)), ...source };
  const result = await work("roster", fields);
  if (!result) return;
  if (result.problem) return showProblem(result.problem);
  shown = fields;
  outcome.replaceChildren(elementOf(result.html));
  adoptTable(fields.filename);
  if (takesFocus) {
    outcome.querySelector("[tabindex='-1']").focus({ preventScroll: true });
    outcome.scrollIntoView();
  }
}

function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    // One byte over the limit is enough for the server to refuse it.
    reader.readAsDataURL(blob.slice(0, Number(form.dataset.maxBytes) + 1));
  });
}

async function take(blob, name = "") {
  if (source && name !== source.filename) {
    for (const option of ["column", "country-column", "sheet", "encoding"]) {
      form.elements[option].value = ""; // They were about another list.
    }
  }
  try {
    source = { filename: name, data: await base64Of(blob) };
  } catch {
    return showProblem(form.dataset.unreadable);
  }
  filename.textContent = name || filename.dataset.empty;
  await convert({ takesFocus: true });
}

async function download(button) {
  const chosen = await chosenFields();
  if (!chosen) return;
  const result = await work("download", { ...shown, ...chosen, [button.name]: button.value });
  if (!result) return;
  if (result.problem) return say(result.problem, true);
  const bytes = Uint8Array.from(atob(result.data), (byte) => byte.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: result.type }));
  link.download = result.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  markSaved();
  // The file may lack something that the table's own notes do not mention.
  const known = outcome.querySelector(".summary").textContent;
  say(result.notes.filter((note) => !known.includes(note)).join(" "));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  take(new Blob([pasted.value]));
});
form.addEventListener("keydown", (event) => {
  // Enter in an option applies it, and does not swap the file for the pasted names.
  if (event.key !== "Enter" || event.isComposing || !event.target.name) return;
  event.preventDefault();
  event.target.blur();
  event.target.focus();
});
form.addEventListener("change", async ({ target }) => {
  if (target === picker && picker.files.length) {
    await take(picker.files[0], picker.files[0].name);
    picker.value = ""; // so that the same file can be chosen again once it is edited
  } else if (target.name && source) {
    convert({ takesFocus: false });
  }
});

outcome.addEventListener("click", ({ target }) => {
  if (target.matches("#downloads button") && working.hidden) download(target);
});
outcome.addEventListener("change", ({ target }) => {
  if (target.name !== "column") return;
  target.form.querySelector("button").disabled = !target.form.querySelector(":checked");
});
outcome.addEventListener("submit", (event) => {
  event.preventDefault();
  form.elements.column.value = new FormData(event.target).getAll("column").join(",");
  convert({ takesFocus: true });
});

// A file may be dropped anywhere on the page.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dragging");
});
addEventListener("dragleave", () => form.classList.remove("dragging"));
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  form.classList.remove("dragging");
  if (!file) return;
  event.preventDefault();
  location.hash = "#roster";
  take(file, file.name);
});
