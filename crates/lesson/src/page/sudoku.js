// The applet's grid. An event is [cell, digit], where the digit 0 undoes the latest placement.

const CHART_POINTS = 1000;

const cellName = (cell) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;

function makeCells() {
  const rows = Array.from({ length: 9 }, () => byId("grid").insertRow());
  return recording.clues.map((_, cell) => rows[Math.floor(cell / 9)].insertCell());
}

const cells = makeCells();

// The depth after each number of events.
const depths = [0];
for (const [, digit] of recording.events) depths.push(depths.at(-1) + (digit ? 1 : -1));

// The placements that stand, and the one that the latest event undid, if it did.
function placementsAfter(shown) {
  const standing = [];
  let undone;
  for (let index = 0; index < shown; index++) {
    const event = recording.events[index];
    undone = event[1] ? undefined : standing.pop();
    if (!undone) standing.push(event);
  }
  return { standing, undone };
}

function drawGrid({ standing, undone }) {
  const placed = new Map(standing);
  recording.clues.forEach((clue, cell) => {
    cells[cell].textContent = clue || (placed.get(cell) ?? "");
    cells[cell].className = clue ? "clue" : "";
  });
  const [cell, digit] = undone ?? standing.at(-1) ?? [];
  if (cell === undefined) return;
  cells[cell].className = undone ? "undone" : "placed";
  cells[cell].dataset.was = digit;
}

function drawChart(shown) {
  const total = Math.max(recording.events.length, 1);
  const blanks = Math.max(recording.clues.filter((clue) => !clue).length, 1);
  const stride = Math.ceil(total / CHART_POINTS);
  const point = (index) => `${index} ${blanks - depths[index]}`;
  const points = Array.from({ length: Math.ceil(shown / stride) }, (_, nth) => point(nth * stride));
  byId("chart").setAttribute("viewBox", `0 0 ${total} ${blanks}`);
  byId("chart").firstChild.setAttribute("d", `M${[...points, point(shown)].join(" ")} V${blanks} Z`);
}

function drawCounts(shown) {
  const undoings = (shown - depths[shown]) / 2;
  byId("placements").textContent = shown - undoings;
  byId("undoings").textContent = undoings;
}

function frameOf([cell, digit], tone) {
  const call = `fill(${Math.floor(cell / 9) + 1}, ${(cell % 9) + 1})`;
  return { call, doing: `${tone ? "undoing" : "trying"} ${digit}`, tone };
}

function drawSudoku(shown) {
  const { standing, undone } = placementsAfter(shown);
  drawGrid({ standing, undone });
  drawChart(shown);
  drawCounts(shown);
  const frames = standing.map((placement) => frameOf(placement));
  drawStack(undone ? [...frames, frameOf(undone, "no")] : frames);
  if (undone) {
    return { caption: `Dead end: undo the ${undone[1]} at ${cellName(undone[0])}`, tone: "no" };
  }
  if (shown === 0) return { caption: "Fill the cells row by row, with the digits rising" };
  const [cell, digit] = standing.at(-1);
  return { caption: `Place ${digit} at ${cellName(cell)}` };
}

new Player(drawSudoku, { speed: 4, solvable: recording.solvable });
