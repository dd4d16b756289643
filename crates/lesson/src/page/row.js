// The row, with jumps to the right as arcs above it and jumps to the left as arcs below.

const squareCount = recording.row.length;

// Text of up to two characters gets the full size, and longer text shrinks to the same width.
const fitted = (size, text) => size * Math.min(1, 2.1 / String(text).length);

// The squares share the width, with a spare place at each end for jumps off the row. When they
// would be too small to read, the row scrolls instead.
function measureRow(pane) {
  const pitch = Math.min(Math.max(pane.clientWidth / (squareCount + 2), 1.1 * rem()), 5.5 * rem());
  const width = Math.max(pane.clientWidth, Math.floor(pitch * (squareCount + 2)));
  const height = pane.clientHeight;
  const tall = Math.min(Math.max(0.9 * pitch, 2.6 * rem()), 0.3 * height);
  const label = Math.min(0.52 * pitch, 1.1 * rem());
  const top = (height - tall - 1.5 * label) / 2;
  const x = (position) =>
    width / 2 + (Math.min(Math.max(position, -1), squareCount) - (squareCount - 1) / 2) * pitch;
  return { pitch, width, height, tall, label, top, x };
}

// `call` is the one that has marked the square or found the goal on it, if any has.
function drawSquare({ pitch, tall, label, top, x }, position, call, hasMarker) {
  const value = recording.row[position];
  const marked = call !== undefined && call.state !== "goal";
  const size = Math.min(0.58 * pitch, 0.52 * tall);
  const text = (name, y, fontSize, content) =>
    svg("text", { class: name, x: x(position), y, "font-size": fitted(fontSize, content) }, content);
  const state = recording.goals.includes(position) ? "goal" : (call?.state ?? "");
  const outline = (hasMarker ? 2.5 : 1) * Math.max(1, pitch / 50);
  const square = svg(
    "g",
    { class: `square ${state} ${hasMarker ? "marker" : ""}`, "stroke-width": outline },
    svg("rect", { x: x(position) - 0.45 * pitch, y: top, width: 0.9 * pitch, height: tall, rx: 0.1 * pitch }),
    text("value", top + (marked ? 0.38 : 0.5) * tall, size, marked ? -1 : value),
    text("position", top + tall + 0.8 * label, label, position),
  );
  if (marked) square.append(text("was", top + 0.8 * tall, Math.min(label, 0.26 * tall), value));
  return square;
}

function drawJump({ pitch, tall, label, top, x }, call, isLatest) {
  const { from, direction } = call.by;
  const [along, outward] = direction === "right" ? [1, -1] : [-1, 1];
  const y = direction === "right" ? top - 2 : top + tall + 1.5 * label;
  // Arcs leave and land on different sides of a square, so that a chain of them can be followed.
  const side = (call.position === from ? -0.25 : 0.16) * pitch * along;
  const [start, end] = [x(from) + side, x(call.position) - side];
  const head = Math.min((isLatest ? 0.9 : 0.6) * rem(), 0.6 * pitch);
  const span = Math.min(Math.abs(call.position - from) / squareCount, 1);
  const rise = Math.max(top - head - 0.4 * rem(), 0) * (0.12 + 0.88 * Math.sqrt(span));
  const neck = y + outward * head;
  // A cubic curve gets three quarters of the way to its control points.
  const control = neck + (outward * rise) / 0.75;
  const jump = svg(
    "g",
    { class: `jump ${call.state} ${isLatest ? "latest" : ""}` },
    svg("path", { d: `M${start} ${y} V${neck} C${start} ${control} ${end} ${control} ${end} ${neck}` }),
    svg("polygon", { points: `${end},${y} ${end - 0.55 * head},${neck} ${end + 0.55 * head},${neck}` }),
  );
  if (call.state === "off-the-row") {
    const size = Math.min(pitch, 0.8 * tall);
    jump.append(svg("text", { x: end, y: top + tall / 2, "font-size": size }, "×"));
  }
  return jump;
}

function drawRow({ calls, latest, marker }) {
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
    ...recording.row.map((_, at) => drawSquare(layout, at, callOn.get(at), at === marker)),
  );
  if (latest?.by) picture.append(drawJump(layout, latest, true));
  pane.replaceChildren(picture);
  keepInView(pane, layout.x(marker), 0);
}
