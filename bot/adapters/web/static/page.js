// Starts both jobs, and shows the one that the address names.

import "./name.js";
import "./roster.js";

function showJob() {
  const job = location.hash === "#roster" ? "#roster" : "#name";
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash === job ? "page" : null;
    document.querySelector(`${tab.hash}-job`).hidden = tab.hash !== job;
  }
}

addEventListener("hashchange", showJob);
showJob();
