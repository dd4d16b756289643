"use strict";

const students = [...document.querySelectorAll("details.student")];
const [filters, search, verdict, topic, bin, order, clear, toggle, shown, list] =
  ["filters", "search", "verdict", "topic", "bin", "order", "clear", "toggle", "shown", "list"]
    .map((id) => document.getElementById(id));

const visible = () => [...list.children].filter((student) => !student.hidden);
/** The student who was last clicked or moved to. The focus may have left them since. */
let current = null;
for (const kind of ["focusin", "click"]) {
  list.addEventListener(kind, (event) => { current = event.target.closest("details.student") ?? current; });
}
/** The student's line in the printed list of marks. */
const markOf = (student) => document.getElementById(`mark-${student.id}`);

// Searching and sorting

/** It takes ø for o and ë for e. The language is fixed, since Danish would keep them apart. */
const collator = new Intl.Collator("en", { sensitivity: "base" });
const byName = new Intl.Collator(undefined, { numeric: true });

/** Letters and digits alone, so that no kind of apostrophe or hyphen matters. */
const letters = (text) => text.normalize("NFKC").replace(/[^\p{L}\p{N}]|\p{Lm}/gu, "").toUpperCase();
const names = new Map(students.map((student) => [student, letters(student.querySelector(".who").textContent)]));

function holds(name, word) {
  for (let start = 0; start < name.length; start++) {
    // One letter of the name may stand for two of the word, as æ does.
    for (let length = Math.max(word.length - 2, 1); length <= word.length; length++) {
      if (collator.compare(name.slice(start, start + length), word) === 0) return true;
    }
  }
  return false;
}

const nameOf = (student) => student.querySelector(".name").textContent;
/** No mark counts as the lowest. */
const scoreOf = (student) => Number(student.dataset.score || -1);
const orders = {
  gradebook: () => 0,
  name: (one, other) => byName.compare(nameOf(one), nameOf(other)),
  lowest: (one, other) => scoreOf(one) - scoreOf(other),
  highest: (one, other) => scoreOf(other) - scoreOf(one),
};
let sortedBy = "gradebook";

/** Makes the list agree with the form, and keeps the form for Back. */
function applyFilters() {
  const words = search.value.split(/[\s,]+/).map(letters).filter(Boolean);
  for (const student of students) {
    student.hidden = markOf(student).hidden = !(
      (!verdict.value || student.dataset.verdict === verdict.value) &&
      (!topic.value || student.dataset.topics.split(" ").includes(topic.value)) &&
      (!bin.value || student.dataset.bin === bin.value) &&
      words.every((word) => holds(names.get(student), word))
    );
  }
  if (sortedBy !== order.value) {
    sortedBy = order.value;
    const sorted = [...students].sort(orders[sortedBy]);
    list.append(...sorted);
    document.querySelector(".marks tbody").append(...sorted.map(markOf));
  }
  const count = visible().length;
  shown.textContent = count === students.length ? "" : `Showing ${count} of ${students.length}.`;
  history.replaceState(Object.fromEntries(new FormData(filters)), "");
}

/** Clears the filters but for those given. The order stays unless it is given too. */
function setFilters(values = {}) {
  for (const field of [search, verdict, topic, bin]) field.value = values[field.name] ?? "";
  order.value = values.order ?? order.value;
  applyFilters();
}

filters.addEventListener("input", applyFilters);
clear.addEventListener("click", () => setFilters());
filters.addEventListener("submit", (event) => event.preventDefault());

// Opening a student

function show(student) {
  if (student.hidden) setFilters();
  student.open = true;
  student.firstElementChild.focus({ preventScroll: true });
  student.scrollIntoView();
}

// The filter bar stays at the top, and its height depends on how it wraps.
function keepClearOfFilters() {
  const covered = getComputedStyle(filters).position === "sticky" ? filters.offsetHeight : 0;
  document.documentElement.style.scrollPaddingTop = `${covered + 4}px`;
}
new ResizeObserver(keepClearOfFilters).observe(filters);

toggle.addEventListener("click", () => {
  const open = toggle.textContent === "Open all";
  for (const student of open ? visible() : students) student.open = open;
  toggle.textContent = open ? "Close all" : "Open all";
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-filter]");
  if (button) {
    history.pushState(null, "", "#students");
    setFilters({ [button.dataset.filter]: button.value });
    document.getElementById("students").focus({ preventScroll: true });
    document.getElementById("students").scrollIntoView();
  }
  const link = event.target.closest("a[href^='#student-']");
  if (link) {
    // Following the link would take the focus off the student again.
    event.preventDefault();
    history.pushState(history.state, "", link.hash);
    show(document.querySelector(link.hash));
  }
  // A click with no count of presses comes from the keyboard.
  const closed = event.target.closest(".student:not([open]) > summary");
  if (closed && event.detail === 0) {
    event.preventDefault();
    show(closed.parentElement);
  }
});

// In a long file, the line that a finding points at is brought into view, or else the solution.
document.addEventListener("toggle", (event) => {
  for (const listing of event.target.querySelectorAll(".source pre")) {
    const marked = listing.querySelector(".marked");
    const first = listing.querySelector("span:not(.aside)");
    listing.scrollTop = marked ? marked.offsetTop - listing.clientHeight / 2 : (first?.offsetTop ?? 0) - 8;
  }
}, { capture: true });

// The keyboard

function moveFocus(step) {
  const all = visible();
  all[all.includes(current) ? all.indexOf(current) + step : 0]?.firstElementChild.focus();
}

/** Goes round those who are listed, or if they hold no other failing student, the whole class. */
function showNextFailing() {
  const all = [...list.children];
  const next = all.indexOf(current) + 1;
  const failing = [...all.slice(next), ...all.slice(0, next)]
    .filter((student) => student.dataset.verdict === "fail" && !(student === current && student.open));
  if (failing.length) show(failing.find((student) => !student.hidden) ?? failing[0]);
}

function startSearch() {
  search.value = "";
  applyFilters();
  search.focus();
}

const shortcuts = { "/": startSearch, j: () => moveFocus(1), k: () => moveFocus(-1), n: showNextFailing };
const inSearch = { "/": startSearch, Enter: () => visible()[0]?.firstElementChild.focus() };
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") {
    setFilters();
    search.blur();
  }
  const action = (event.target === search ? inSearch : shortcuts)[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// Paper cannot be clicked, so everyone with something to show is opened. A pass is only in the list of marks.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = visible().filter((student) => !student.open && student.dataset.verdict !== "pass");
  for (const student of openedForPrint) student.open = true;
});
addEventListener("afterprint", () => {
  for (const student of openedForPrint) student.open = false;
});

/** On loading, and after Back or Forward: the filters as they were left, and the student in the address. */
function arrive() {
  const left = history.state;
  if (left) setFilters(left);
  else applyFilters();
  const student = students.find((candidate) => `#${candidate.id}` === location.hash);
  if (student && !(left && student.hidden)) show(student);
}
addEventListener("popstate", arrive);
addEventListener("pageshow", arrive);
filters.hidden = false;
keepClearOfFilters();
