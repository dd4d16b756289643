// Play, pause, step and back. The player knows only how many events have been shown.

const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 1000, 10000]; // events a second

class Player {
  #shown = 0;
  #timer = null;
  #total = recording.events.length;
  #draw;
  #pauseAt;

  // `draw(shown)` draws the state after that many events, and returns its { caption, tone }.
  // Playing stops by itself after `pauseAt` events.
  constructor(draw, { speed, solvable, pauseAt }) {
    this.#pauseAt = pauseAt;
    this.#draw = draw;
    const option = (value) => new Option(`${value} / s`, value, false, value === speed);
    byId("speed").append(...SPEEDS.map(option));
    byId("summary").className = solvable ? "yes" : "no";
    byId("timeline").max = this.#total;
    byId("progress").style.minWidth = `${2 * String(this.#total).length + 3}ch`;
    this.#listen();
    this.#show(0);
  }

  #listen() {
    const actions = {
      restart: () => this.goTo(0),
      back: () => this.goTo(this.#shown - 1),
      play: () => this.#toggle(),
      step: () => this.goTo(this.#shown + 1),
      finish: () => this.goTo(this.#total),
      slower: () => this.#changeSpeed(-1),
      faster: () => this.#changeSpeed(1),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", (click) => {
        action();
        // After a real click, Space should play rather than press this button again.
        if (click.detail > 0) byId(id).blur();
      });
    }
    const keys = {
      Home: actions.restart,
      ArrowLeft: actions.back,
      " ": actions.play,
      ArrowRight: actions.step,
      End: actions.finish,
      // These two are what a presenter's remote sends.
      PageUp: actions.back,
      PageDown: actions.step,
      "-": actions.slower,
      "+": actions.faster,
      "=": actions.faster,
    };
    addEventListener("keydown", (press) => {
      const pressesButton = press.key === " " && press.target instanceof HTMLButtonElement;
      if (!keys[press.key] || pressesButton || press.ctrlKey || press.altKey || press.metaKey) return;
      press.preventDefault();
      keys[press.key]();
    });
    byId("timeline").addEventListener("input", ({ target }) => this.goTo(target.valueAsNumber));
    addEventListener("resize", () => this.#show(this.#shown));
  }

  #changeSpeed(notches) {
    const menu = byId("speed");
    menu.selectedIndex = Math.min(Math.max(menu.selectedIndex + notches, 0), SPEEDS.length - 1);
  }

  goTo(shown) {
    this.#pause();
    this.#show(Math.min(Math.max(shown, 0), this.#total));
  }

  #toggle() {
    if (this.#timer !== null) return this.#pause();
    if (this.#shown === this.#total) this.#show(0);
    this.#setPlaying(true);
    // Starting with one event due makes the button answer at once.
    this.#advance(1, performance.now());
  }

  // `due` is how many events, fractions included, were owed at the time `since`.
  #advance(due, since) {
    const now = performance.now();
    // A hidden tab gets no frames, and should not leap ahead when it comes back.
    const seconds = Math.min((now - since) / 1000, 0.25);
    const owed = due + seconds * Number(byId("speed").value);
    const end = this.#shown < this.#pauseAt ? this.#pauseAt : this.#total;
    if (owed >= 1) this.#show(Math.min(this.#shown + Math.floor(owed), end));
    if (this.#shown === end) return this.#pause();
    this.#timer = requestAnimationFrame(() => this.#advance(owed % 1, now));
  }

  #pause() {
    cancelAnimationFrame(this.#timer);
    this.#timer = null;
    this.#setPlaying(false);
  }

  #setPlaying(playing) {
    byId("play").firstChild.textContent = playing ? "Pause" : "Play";
    // A screen reader cannot keep up with a running search.
    byId("caption").ariaLive = playing ? "off" : "polite";
  }

  #show(shown) {
    this.#shown = shown;
    byId("timeline").value = shown;
    byId("progress").textContent = `${shown} / ${this.#total}`;
    byId("summary").textContent = shown === this.#total ? recording.summary : "";
    const { caption, tone } = this.#draw(shown);
    byId("caption").textContent = caption;
    byId("caption").className = tone ?? "";
  }
}
