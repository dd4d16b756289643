"use strict";

const students = [...document.querySelectorAll("details.student")];
const [filters, search, verdict, topic, toggle, shown] =
  ["filters", "search", "verdict", "topic", "toggle", "shown"].map((id) => document.getElementById(id));

const visible = () => students.filter((student) => !student.hidden);

/** Lets "zoe" find "Zoë". */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const names = new Map(students.map((student) => [student, fold(student.querySelector(".who").textContent)]));

function applyFilters() {
  const words = fold(search.value).split(/\s+/);
  for (const student of students) {
    student.hidden = !(
      words.every((word) => names.get(student).includes(word)) &&
      (!verdict.value || student.dataset.verdict === verdict.value) &&
      (!topic.value || student.dataset.topics.split(" ").includes(topic.value))
    );
  }
  const count = visible().length;
  shown.textContent = count === students.length ? "" : `Showing ${count} of ${students.length}.`;
}

function setFilters(topicKey = "") {
  search.value = verdict.value = "";
  topic.value = topicKey;
  applyFilters();
}

function reveal(hash) {
  const student = students.find((candidate) => `#${candidate.id}` === hash);
  if (!student) return;
  if (student.hidden) setFilters();
  student.open = true;
  student.firstElementChild.focus({ preventScroll: true });
  student.scrollIntoView();
}

function moveFocus(step) {
  const list = visible();
  const current = list.indexOf(document.activeElement.closest("details.student"));
  list[current < 0 ? 0 : current + step]?.firstElementChild.focus();
}

filters.addEventListener("input", applyFilters);
filters.addEventListener("reset", () => setFilters());
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  moveFocus(1);
});

toggle.addEventListener("click", () => {
  const open = toggle.textContent === "Open all";
  for (const student of open ? visible() : students) student.open = open;
  toggle.textContent = open ? "Close all" : "Open all";
});

document.addEventListener("click", (event) => {
  const { topic: key } = event.target.dataset;
  if (key) {
    setFilters(key);
    document.getElementById("students").focus({ preventScroll: true });
    document.getElementById("students").scrollIntoView();
  }
  const link = event.target.closest("a[href^='#student-']");
  if (link) {
    // Following the link would take the focus off the student again.
    event.preventDefault();
    if (location.hash !== link.hash) history.pushState(null, "", link.hash);
    reveal(link.hash);
  }
});

// In a long file, the line that a finding points at is brought into view.
document.addEventListener("toggle", (event) => {
  for (const listing of event.target.querySelectorAll(".source pre")) {
    const marked = listing.querySelector(".marked");
    if (marked) listing.scrollTop = marked.offsetTop - listing.clientHeight / 2;
  }
}, { capture: true });

const shortcuts = { "/": () => search.focus(), j: () => moveFocus(1), k: () => moveFocus(-1) };
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input, select");
  if (event.key === "Escape") setFilters();
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !(event.key in shortcuts)) return;
  event.preventDefault();
  shortcuts[event.key]();
});

// Paper cannot be clicked, so everyone with something to show is opened; a pass stays one line.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = visible().filter((student) => !student.open && student.dataset.verdict !== "pass");
  for (const student of openedForPrint) student.open = true;
});
addEventListener("afterprint", () => {
  for (const student of openedForPrint) student.open = false;
});

addEventListener("hashchange", () => reveal(location.hash));
filters.hidden = false;
applyFilters();
reveal(location.hash);
