// What all views draw with.

const recording = JSON.parse(document.getElementById("recording").textContent);

const byId = (id) => document.getElementById(id);

const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

function html(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

// Scrolls `pane` so that the point is well inside it, and not at all if it already is.
function keepInView(pane, x, y) {
  const follow = (scroll, size, point) =>
    Math.min(Math.max(scroll, point - 0.85 * size), point - 0.15 * size);
  pane.scrollLeft = follow(pane.scrollLeft, pane.clientWidth, x);
  pane.scrollTop = follow(pane.scrollTop, pane.clientHeight, y);
}

// `frames` are { call, doing, tone }, outermost first.
function drawStack(frames) {
  const item = ({ call, doing, tone }) =>
    html("li", tone ?? "", html("b", "", call), " ", html("span", "", doing));
  const stack = byId("stack");
  const items = frames.map(item).reverse();
  stack.replaceChildren(...items);
  // Nobody at the back of a room can scroll, so there the outermost calls give way to a count.
  const floor = stack.getBoundingClientRect().bottom + 1;
  const fitting = items.filter((li) => li.getBoundingClientRect().bottom <= floor).length;
  if (fitting < items.length && getComputedStyle(stack).overflowY === "hidden") {
    const kept = items.slice(0, Math.max(fitting - 1, 1));
    stack.replaceChildren(...kept, html("li", "more", `${items.length - kept.length} more calls waiting`));
  }
  byId("depth").textContent = `depth ${frames.length}`;
}
