// The roster's table, and the spellings that are chosen in it.

import { OFFLINE, post } from "./server.js";

const outcome = document.getElementById("outcome");
// Each choice by its row's key, so that it outlasts a new option, an added name or another file.
const choices = new Map();
const rows = new Map(); // each row's key and first state, by its element
const checks = new Set(); // that are under way
let unsaved = false;

export function adoptTable(filename) {
  rows.clear();
  const seen = new Map();
  const elements = [...outcome.querySelectorAll("tbody tr")];
  for (const row of elements.sort((one, other) => one.dataset.place - other.dataset.place)) {
    const name = row.querySelector("bdi").textContent;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = JSON.stringify([filename, name, seen.get(name)]);
    const first = {
      katakana: row.querySelector("input").value,
      romaji: row.querySelector(".romaji").textContent,
      note: row.querySelector(".note").textContent,
      flag: row.dataset.flag,
    };
    rows.set(row, { key, first });
    if (choices.has(key)) showRow(row, choices.get(key));
  }
  showCount();
}

// The chosen spellings as fields, or nothing if one of them has to be mended first.
export async function chosenFields() {
  await Promise.all(checks);
  const invalid = outcome.querySelector("[aria-invalid=true]");
  if (invalid) return invalid.focus();
  const fields = {};
  for (const [row, { key }] of rows) {
    if (choices.has(key)) fields[`chosen.${row.dataset.place}`] = choices.get(key).katakana;
  }
  return fields;
}

export function markSaved() {
  unsaved = false;
}

function showRow(row, { katakana, romaji, note, flag }) {
  const input = row.querySelector("input");
  input.value = input.defaultValue = katakana;
  input.ariaInvalid = flag === "invalid" ? "true" : null;
  row.dataset.flag = flag;
  row.querySelector(".romaji").textContent = romaji;
  row.querySelector(".note").textContent = note;
  for (const button of row.querySelectorAll("button")) {
    button.ariaPressed = String(button.textContent === katakana && ["", "chosen"].includes(flag));
  }
}

function showCount() {
  const badge = document.getElementById("left");
  if (!badge) return;
  const left = outcome.querySelectorAll('tbody tr:not([data-flag=""], [data-flag=chosen])').length;
  const { some, none } = badge.dataset;
  badge.textContent = left ? some.replace("{count}", left) : none;
  badge.className = left ? "badge doubtful" : "badge sure";
}

async function checked(text) {
  try {
    return await (await post("spelling", { spelling: text })).json();
  } catch {
    return { problem: OFFLINE };
  }
}

async function settle(row, text) {
  const { key, first } = rows.get(row);
  const input = row.querySelector("input");
  input.value = text;
  if (!text.trim()) {
    choices.delete(key);
    return showRow(row, first);
  }
  const answer = await checked(text);
  if (input.value !== text) return; // It has changed again.
  if (answer.problem) {
    return showRow(row, { katakana: text, romaji: "", note: answer.problem, flag: "invalid" });
  }
  choices.set(key, { ...answer, flag: answer.note ? "check" : "chosen" });
  showRow(row, choices.get(key));
  unsaved = true;
}

async function choose(row, text) {
  const check = settle(row, text);
  checks.add(check);
  await check;
  checks.delete(check);
  showCount();
}

function move(row, step) {
  const inputs = [...outcome.querySelectorAll("tbody input")];
  inputs[inputs.indexOf(row.querySelector("input")) + step]?.focus();
}

outcome.addEventListener("click", ({ target }) => {
  if (target.matches("tbody button")) choose(target.closest("tr"), target.textContent);
});
outcome.addEventListener("change", ({ target }) => {
  // A cell that was just restored reports a change too, which is nobody's choice.
  const isEdited = target.matches("tbody input") && target.value !== target.defaultValue;
  if (isEdited) choose(target.closest("tr"), target.value);
});
outcome.addEventListener("keydown", (event) => {
  // An IME uses these keys too. Safari ends its composition first, and leaves only the code 229.
  if (!event.target.matches("tbody input") || event.isComposing || event.keyCode === 229) return;
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const row = event.target.closest("tr");
  if (event.key === "Enter") choose(row, event.target.value);
  move(row, step);
});
addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
