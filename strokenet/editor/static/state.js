// One view of the editor: what is selected, where the page is, and the requests that come of them.
import { withAnchors } from "./geometry.js";
import { toPage } from "./stage.js";

export class EditorState {
  view = { x: 0, y: 0, zoom: 1, width: 0, height: 0 };
  fitted = true; // whether the page follows the stage's size
  hurry = false; // while the view is moving
  tool = "select";
  pen = { radius: 1.5, colour: "#1a1a1a", opacity: 1, pressure: 1 };
  selection = new Set();
  anchor = null; // of the one selected stroke
  gesture = null;
  fade = 0.2; // from the strokes alone, through both, to the picture alone
  numbers = false;
  time = null; // in a replay, how many strokes are drawn
  playing = null;
  painting = null; // a picture of a painting as it forms
  #frame = 0;
  #stale = false;
  #rest = 0;

  constructor(link, paint, updateControls) {
    Object.assign(this, { link, paint, updateControls });
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.view.width && this.link.revision !== null) this.paint();
      if (this.#stale) this.updateControls();
      this.#stale = false;
    });
  }

  set(values) {
    Object.assign(this, values);
    this.#stale = true;
    this.repaint();
  }

  get chosen() {
    return this.link.expected().filter(({ id }) => this.selection.has(id));
  }

  select(ids, anchor = null) {
    this.set({ selection: new Set(ids), anchor, tool: this.tool === "pen" && [...ids].length ? "select" : this.tool });
  }

  take(tool) {
    if (tool === "pen") {
      this.select([]);
      this.link.ask({ do: "prepare" });
    }
    this.set({ tool });
  }

  // Ask for an edit of the selection. `change` says what each stroke will look like.
  edit(name, values = {}, change = null) {
    const { chosen } = this, preview = change && new Map(chosen.map((stroke) => [stroke.id, change(stroke)]));
    return this.link.ask({ do: name, ids: chosen.map(({ id }) => id), ...values }, { preview });
  }

  move(dx, dy) {
    const { anchor } = this;
    this.edit("move", { anchor, dx, dy }, (stroke) => withAnchors(stroke, anchor, ([x, y, pressure]) => [x + dx, y + dy, pressure]));
  }

  async insert([x, y]) {
    const [before] = this.chosen, { error } = await this.edit("insert", { x, y }), [after] = this.chosen;
    if (error || after?.id !== before.id) return;
    const anchor = after.anchors.findIndex((each, i) => String(each) !== String(before.anchors[i]));
    this.select([after.id], anchor < 0 ? null : anchor);
  }

  #look(view) {
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.set({ hurry: false }), 120);
    this.set({ view: { ...this.view, ...view }, hurry: true, fitted: false });
  }

  pan(dx, dy) {
    this.#look({ x: this.view.x + dx, y: this.view.y + dy });
  }

  zoom(factor, about = [this.view.width / 2, this.view.height / 2]) {
    const { width, height } = this.link.page, side = Math.max(width, height), [x, y] = toPage(this.view, about);
    const zoom = Math.max(40 / side, Math.min(this.view.zoom * factor, 200_000 / side));
    this.#look({ zoom, x: about[0] - x * zoom, y: about[1] - y * zoom });
  }

  fit() {
    const { width, height } = this.view, { page } = this.link;
    const zoom = Math.min(Math.max(width - 32, 1) / page.width, Math.max(height - 32, 1) / page.height);
    const x = Math.round((width - page.width * zoom) / 2), y = Math.round((height - page.height * zoom) / 2);
    this.set({ view: { width, height, zoom, x, y }, fitted: true });
  }

  resize(width, height) {
    this.set({ view: { ...this.view, width, height } });
    if (this.fitted) this.fit();
  }

  // Replay at the pace of a saved animation, from where the timeline is.
  async play() {
    if (this.playing) return this.set({ playing: null });
    const playing = (this.playing = {}), { times } = await this.link.ask({ do: "times" });
    let index = Math.floor(this.time ?? 0);
    const began = performance.now() / 1000 - (times[index] + ((this.time ?? 0) - index) * (times[index + 1] - times[index]));
    const step = () => {
      if (this.playing !== playing) return;
      const now = performance.now() / 1000 - began;
      while (times[index + 1] <= now) index++;
      if (index + 1 >= times.length) return this.set({ playing: null, time: null });
      this.set({ time: index + Math.max(now - times[index], 0) / (times[index + 1] - times[index]) });
      requestAnimationFrame(step);
    };
    step();
  }
}
