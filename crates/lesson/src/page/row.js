// The row, with jumps to the right as arcs above it and jumps to the left as arcs below.

const squareCount = recording.row.length;

// Text of up to two characters gets the full size, and longer text shrinks to the same width.
const fitted = (size, text) => size * Math.min(1, 2.1 / String(text).length);

// A longer line of squares cannot be read from the back of a room, so the row folds as text does.
const MOST_IN_A_LINE = 20;
const MOST_LINES_IN_SIGHT = 3;
const lineCount = Math.ceil(squareCount / MOST_IN_A_LINE);
const inALine = Math.ceil(squareCount / lineCount);
if (lineCount > 1) document.querySelector("main").style.setProperty("--row-share", lineCount > 2 ? "1.6fr" : "1.2fr");

// The squares of a line share the width, with a spare place at each end for jumps off the row.
function measureRow(pane) {
  const width = pane.clientWidth;
  const pitch = Math.min(width / (inALine + 2), 5.5 * rem());
  const band = Math.floor(pane.clientHeight / Math.min(lineCount, MOST_LINES_IN_SIGHT));
  const tall = Math.min(Math.max(0.9 * pitch, 3.8 * rem()), 0.47 * band);
  const label = Math.min(0.52 * pitch, 1.2 * rem());
  const room = (band - tall - 1.5 * label) / 2;
  const line = (position) => Math.floor(Math.min(Math.max(position, 0), squareCount - 1) / inALine);
  const column = (position) => Math.min(Math.max(position, -1), squareCount) - line(position) * inALine;
  const x = (position) => width / 2 + (column(position) - (inALine - 1) / 2) * pitch;
  const top = (position) => line(position) * band + room;
  return { pitch, width, height: band * lineCount, tall, label, room, top, x };
}

// `call` is the last that has stood on the square, if any has, and `now` is what the square holds.
function drawSquare({ pitch, tall, label, top, x }, position, now, call, hasMarker) {
  const [value, y] = [recording.row[position], top(position)];
  const marked = now !== value;
  const size = Math.min(0.6 * pitch, 0.54 * tall);
  const text = (name, y, fontSize, content) =>
    svg("text", { class: name, x: x(position), y, "font-size": fitted(fontSize, content) }, content);
  const state = recording.goals.includes(position) ? "goal" : (call?.state ?? "");
  const outline = (hasMarker ? 2.5 : 1) * Math.max(1, pitch / 50);
  const square = svg(
    "g",
    { class: `square ${state} ${hasMarker ? "marker" : ""}`, "stroke-width": outline },
    svg("rect", { x: x(position) - 0.45 * pitch, y, width: 0.9 * pitch, height: tall, rx: 0.1 * pitch }),
    text("value", y + (marked ? 0.34 : 0.5) * tall, size, now),
    text("position", y + tall + 0.8 * label, label, position),
  );
  if (marked) square.append(text("was", y + 0.79 * tall, Math.min(label, 0.32 * tall), value));
  return square;
}

function drawJump({ pitch, tall, label, room, top, x }, call, isLatest) {
  const { from, direction } = call.by;
  const to = call.position;
  // A jump to another line leaves on the side that faces it.
  const descent = Math.sign(top(to) - top(from));
  const [along, outward] = direction === "right" ? [1, -1] : [-1, 1];
  const [leaving, landing] = descent === 0 ? [outward, outward] : [descent, -descent];
  const edge = (position, side) => top(position) + (side < 0 ? -2 : tall + 1.5 * label);
  // Arcs leave and land on different sides of a square, so that a chain of them can be followed.
  const side = (to === from ? -0.25 : 0.16) * pitch * along;
  const [start, end] = [x(from) + side, x(to) - side];
  const head = Math.min((isLatest ? 0.9 : 0.6) * rem(), 0.6 * pitch, 0.45 * room);
  const span = Math.min(Math.abs(to - from) / inALine, 1);
  const rise = Math.max(room - head - 0.2 * rem(), 0) * (0.12 + 0.88 * Math.sqrt(span));
  const [foot, tip] = [edge(from, leaving), edge(to, landing)];
  const [shoulder, neck] = [foot + leaving * head, tip + landing * head];
  // A cubic curve gets three quarters of the way to its control points.
  const controls = `${start} ${shoulder + (leaving * rise) / 0.75} ${end} ${neck + (landing * rise) / 0.75}`;
  const jump = svg(
    "g",
    { class: `jump ${call.state} ${isLatest ? "latest" : ""} ${descent === 0 ? "" : "across"}` },
    svg("path", { d: `M${start} ${foot} V${shoulder} C${controls} ${end} ${neck}` }),
    svg("polygon", { points: `${end},${tip} ${end - 0.55 * head},${neck} ${end + 0.55 * head},${neck}` }),
  );
  if (call.state === "off-the-row") {
    const size = Math.min(pitch, 0.8 * tall);
    jump.append(svg("text", { x: end, y: top(to) + tall / 2, "font-size": size }, "×"));
  }
  return jump;
}

// `instead` is a jump that should have been made, if there is one to show.
function drawRow({ calls, latest, marker, values, instead }) {
  const pane = byId("row");
  const layout = measureRow(pane);
  // A refused move is shown only as it is tried: there are too many to keep.
  const landed = calls.filter((call) => !isRefused(call));
  const callOn = new Map(landed.map((call) => [call.position, call]));
  const earlier = landed.filter((call) => call.by && call !== latest);
  const picture = svg(
    "svg",
    { width: layout.width, height: layout.height },
    ...earlier.map((call) => drawJump(layout, call, false)),
    ...recording.row.map((_, at) => drawSquare(layout, at, values[at], callOn.get(at), at === marker)),
  );
  if (latest?.by) picture.append(drawJump(layout, latest, true));
  if (instead) picture.append(drawJump(layout, instead, true));
  pane.replaceChildren(picture);
  for (const side of [0, 1]) keepInView(pane, 0, layout.top(marker) + side * layout.tall);
}
