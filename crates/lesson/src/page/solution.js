// Turns a solution's recorded calls into the state that the row, the stack, the tree and the source draw.

const { wrong } = recording;
const isOnRow = (position) => position >= 0 && position < squareCount;
const isRefused = (call) => call.state === "off-the-row" || (call.state === "dead-end" && call.children.length === 0);
const moveBy = (from, to) => ({ from, direction: to < from ? "left" : "right" });

const allCalls = recording.calls.map((call) => ({ ...call, children: [] }));
for (const call of allCalls) {
  const parent = (call.parent = allCalls[call.parent]);
  call.depth = parent ? parent.depth + 1 : 0;
  // A wrapper that hands its own square on makes no jump.
  const jumps = parent && (parent.position !== call.position || parent.name === call.name);
  if (jumps) call.by = moveBy(parent.position, call.position);
  parent?.children.push(call);
}
const treeExtent = layOutTree(allCalls[0]);

function stateOnReturn({ position, result }) {
  if (result) return recording.goals.includes(position) ? "goal" : "leads-to-goal";
  return isOnRow(position) ? "dead-end" : "off-the-row";
}

function stateAfter(shown) {
  const calls = [];
  const values = [...recording.row];
  let latest;
  for (const { what, call, place, write } of recording.events.slice(0, shown)) {
    latest = allCalls[call];
    latest.place = place;
    if (what === "enter") calls.push(latest);
    if (write) values[write[0]] = write[1] ?? "?";
    latest.state = what === "return" ? stateOnReturn(latest) : "open";
  }
  let standing = latest;
  while (standing && !isOnRow(standing.position)) standing = standing.parent;
  const hasGoneWrong = wrong !== null && shown > wrong.event;
  const instead = hasGoneWrong && wrong.instead && { position: wrong.instead[1], by: moveBy(...wrong.instead), state: "instead" };
  for (const call of calls) call.isWrong = hasGoneWrong && call === allCalls[wrong.call];
  return { root: allCalls[0], calls, latest, values, instead, hasGoneWrong, marker: standing?.position ?? recording.start };
}

function toneOf(call) {
  if (call === undefined || call.state === "open" || call.result === null) return undefined;
  return call.result ? "yes" : "no";
}

function stackUnder(latest) {
  const frames = [];
  for (let call = latest; call; call = call.parent) {
    const doing = call.state === "open" ? `line ${call.place.line}` : "returns";
    frames.unshift({ call: `${call.name}(${call.position})`, doing, tone: toneOf(call) });
  }
  return frames;
}

// At the wrong step and at the end, the line to keep in sight is the faulty one.
function drawSource({ latest, hasGoneWrong }, isAtFault) {
  const running = latest?.place ?? recording.events[0].place;
  const { file, line } = (isAtFault && wrong?.place) || running;
  const pane = byId("source");
  if (pane.dataset.file !== String(file)) {
    const { name, lines } = recording.sources[file];
    const item = (text, at) => Object.assign(html("li", "", html("code", "", text)), { value: at + 1 });
    pane.replaceChildren(...lines.map(item));
    pane.dataset.file = file;
    byId("file").textContent = name;
  }
  for (const lit of pane.querySelectorAll(".current, .wrong")) lit.className = "";
  if (latest && running.file === file) pane.children[running.line - 1].classList.add("current");
  if (hasGoneWrong && wrong.place?.file === file) pane.children[wrong.place.line - 1].classList.add("wrong");
  const inSight = pane.children[line - 1];
  keepInView(pane, 0, inSight.offsetTop + inSight.offsetHeight / 2);
}

function drawSolution(shown) {
  const state = stateAfter(shown);
  byId("wrong-text").hidden = !state.hasGoneWrong;
  byId("go-wrong").hidden = state.hasGoneWrong;
  drawRow(state);
  drawStack(stackUnder(state.latest));
  drawSource(state, shown === pauseAt || shown === recording.events.length);
  drawTree(treeExtent, state, shown === recording.events.length);
  const caption = recording.events[shown - 1]?.caption ?? "What does your function do on this row?";
  return { caption, tone: toneOf(state.latest) };
}

byId("wrong").hidden = wrong === null;
byId("wrong-text").textContent = wrong?.text;
const pauseAt = wrong ? wrong.event + 1 : undefined;
const player = new Player(drawSolution, { speed: 2, solvable: recording.is_right, pauseAt });
byId("go-wrong").addEventListener("click", () => player.goTo(pauseAt));
