// The call tree. It grows to the right, since screens are wide and the recursion is deep.

// Gives each call a `lane`: its children lie in order from top to bottom, with their
// subtrees as close as they can be. The whole tree is laid out once, so nothing moves as it grows.
function layOutTree(root) {
  // For each depth from `call` down, the [highest, lowest] lane in use, relative to its own.
  function outline(call) {
    const merged = [];
    for (const child of call.children) {
      const own = outline(child);
      const overlaps = merged.slice(0, own.length).map(([, low], depth) => low - own[depth][0] + 1);
      child.offset = Math.max(0, ...overlaps);
      own.forEach(([high, low], depth) => (merged[depth] = [merged[depth]?.[0] ?? high + child.offset, low + child.offset]));
    }
    const middle = (call.children.at(-1)?.offset ?? 0) / 2;
    for (const child of call.children) child.offset -= middle;
    return [[0, 0], ...merged.map((lanes) => lanes.map((lane) => lane - middle))];
  }
  function place(call, lane) {
    call.lane = lane;
    for (const child of call.children) place(child, lane + child.offset);
  }
  const levels = outline(root);
  const lanes = levels.flat();
  place(root, -Math.min(...lanes));
  return { levels: levels.length, lanes: Math.max(...lanes) - Math.min(...lanes) + 1 };
}

// The tree shrinks to fit while it stays readable, and beyond that it scrolls. Once it is `whole`
// its shape matters more than its numbers, so it may shrink further.
function measureTree(pane, { levels, lanes }, whole) {
  const between = (least, wanted, most) =>
    Math.min(Math.max(wanted, (whole ? least / 3 : least) * rem()), most * rem());
  const column = between(2.1, pane.clientWidth / levels, 7);
  const lane = between(1.3, pane.clientHeight / lanes, 3.4);
  const width = Math.max(pane.clientWidth, Math.floor(column * levels));
  const height = Math.max(pane.clientHeight, Math.floor(lane * lanes));
  const x = (call) => width / 2 + (call.depth - (levels - 1) / 2) * column;
  const y = (call) => height / 2 + (call.lane - (lanes - 1) / 2) * lane;
  return { width, height, x, y, size: Math.min(0.56 * column, 0.8 * lane) };
}

function drawEdge({ x, y }, call) {
  const { parent } = call;
  return svg("path", {
    class: `edge ${call.state}`,
    d: `M${x(parent)} ${y(parent)} L${x(call)} ${y(call)}`,
  });
}

function drawNode({ x, y, size }, call, isLatest) {
  const fontSize = fitted(0.72 * size, call.position);
  const outline = (isLatest ? 2.5 : 1) * Math.max(1, size / 25);
  return svg(
    "g",
    { class: `node ${call.state} ${isLatest ? "latest" : ""} ${call.isWrong ? "wrong" : ""}`, transform: `translate(${x(call)} ${y(call)})` },
    svg("rect", { x: -0.7 * size, y: -size / 2, width: 1.4 * size, height: size, rx: 0.3 * size, "stroke-width": outline }),
    svg("text", { "font-size": fontSize }, call.position),
  );
}

function drawTree(extent, { root, calls, latest }, whole) {
  const pane = byId("tree");
  const layout = measureTree(pane, extent, whole);
  pane.replaceChildren(
    svg(
      "svg",
      { width: layout.width, height: layout.height },
      ...calls.filter((call) => call.parent).map((call) => drawEdge(layout, call)),
      ...calls.map((call) => drawNode(layout, call, call === latest)),
    ),
  );
  keepInView(pane, layout.x(latest ?? root), layout.y(latest ?? root));
}
