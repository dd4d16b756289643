// Turns the recorded events into the state that the row, the stack and the tree draw.

const isRefused = (call) => call.state === "off-the-row" || call.state === "visited";
const isWon = (what) => what === "goal" || what === "leads-to-goal";
const isReturn = (what) => what === "dead-end" || what === "leads-to-goal";

// Makes an object for each call, linked into a tree, and returns the call of each event.
function linkCalls() {
  const latestAtDepth = [];
  return recording.events.map(({ what, position, by, depth }) => {
    if (!isReturn(what)) {
      const parent = latestAtDepth[depth - 1];
      latestAtDepth[depth] = { position, by, depth, parent, children: [] };
      parent?.children.push(latestAtDepth[depth]);
    }
    return latestAtDepth[depth];
  });
}

const callOfEvent = linkCalls();
const treeExtent = layOutTree(callOfEvent[0]);

function stateAfter(shown) {
  const past = callOfEvent.slice(0, shown);
  past.forEach((call, index) => {
    const { what } = recording.events[index];
    call.state = what === "marks" ? "open" : what;
  });
  const calls = [...new Set(past)];
  const latest = past.at(-1);
  const marked = new Set(calls.filter((call) => !isRefused(call) && call.state !== "goal").map((call) => call.position));
  const values = recording.row.map((value, at) => (marked.has(at) ? -1 : value));
  return { root: callOfEvent[0], calls, latest, values, marker: markerOf(calls, latest) };
}

// The marker stays put when a move is refused, goes back from a dead end, and stays on the goal.
function markerOf(calls, latest) {
  if (latest === undefined) return recording.start;
  if (isWon(latest.state)) return calls.at(-1).position;
  return (latest.state === "open" ? latest : (latest.parent ?? latest)).position;
}

function toneOf(call) {
  if (call === undefined || call.state === "open") return undefined;
  return isWon(call.state) ? "yes" : "no";
}

function stackUnder(latest) {
  if (latest === undefined) return [];
  const frame = (call, doing, tone) => ({ call: `solvable(${call.position})`, doing, tone });
  const tone = toneOf(latest);
  const frames = [frame(latest, tone ? `returns ${tone === "yes"}` : "running", tone)];
  for (let call = latest; call.parent; call = call.parent) {
    frames.unshift(frame(call.parent, `trying ${call.by.direction}`));
  }
  return frames;
}

function drawTrace(shown) {
  const state = stateAfter(shown);
  drawRow(state);
  drawStack(stackUnder(state.latest));
  drawTree(treeExtent, state, shown === recording.events.length);
  const caption = recording.captions[shown - 1] ?? "Can the marker reach the goal?";
  return { caption, tone: toneOf(state.latest) };
}

new Player(drawTrace, { speed: 1, solvable: isWon(recording.events.at(-1).what) });
