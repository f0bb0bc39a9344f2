// The browser's copy of the drawing, and the messages that keep it equal to Python's.

const PATIENCE = 10_000; // ms without an answer, before the page says so
const PIECE = 4_000_000; // bytes in one message of an upload: Jupyter's server drops a socket at 10 MiB

// The strokes in a buffer from `editor.versions.packed`.
function unpack({ buffer, byteOffset, byteLength }) {
  const values = new Float64Array(buffer.slice(byteOffset, byteOffset + byteLength)), strokes = [];
  for (let at = 0; at < values.length; ) {
    const [id, count, radius, rgb, opacity] = values.subarray(at, (at += 5)), anchors = [];
    for (let i = 0; i < count; i++, at += 3) anchors.push([values[at], values[at + 1], values[at + 2]]);
    strokes.push({ id, radius, colour: `#${rgb.toString(16).padStart(6, "0")}`, opacity, anchors });
  }
  return strokes;
}

// Events: "patch" (with the strokes that it brought), "status", "preview", "said" and "change".
export class Link extends EventTarget {
  strokes = [];
  page = { width: 1, height: 1, background: null };
  picture = null;
  status = {};
  revision = null;
  pending = new Map(); // by ticket, the requests that Python has not answered
  silent = false;
  #prefix = Math.random().toString(36).slice(2);
  #count = 0;
  #heard = 0;
  #pictures = 0;

  constructor(model, signal) {
    super();
    this.model = model;
    const receive = (message, buffers) => this.#receive(message, buffers), timer = setInterval(() => this.#watch(), 2000);
    model.on("msg:custom", receive);
    signal.addEventListener("abort", () => (clearInterval(timer), model.off("msg:custom", receive)));
  }

  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  // Ask Python for something. Until it answers, `preview` (strokes by id) stands in for the result.
  ask(request, { preview, buffers } = {}) {
    const ticket = `${this.#prefix}-${this.#count++}`;
    if (this.pending.size === 0) this.#heard = performance.now();
    const answer = new Promise((resolve) => this.pending.set(ticket, { resolve, preview, quiet: request.do === "ping" }));
    try {
      this.model.send({ ...request, ticket }, undefined, buffers);
    } catch {
      this.silent = true;
    }
    this.#emit("change");
    return answer;
  }

  async upload(file) {
    for (let start = 0; ; start += PIECE) {
      const buffers = [await file.slice(start, start + PIECE).arrayBuffer()];
      const answer = await this.ask({ do: "open", name: file.name, start, size: file.size }, { buffers });
      if (answer.error || start + PIECE >= file.size) return;
    }
  }

  get waiting() {
    return [...this.pending.values()].some(({ quiet }) => !quiet);
  }

  // The strokes as they will be once Python has answered, with `more` previews on top.
  expected(more) {
    const previews = new Map([...this.pending.values(), { preview: more }].flatMap(({ preview }) => [...(preview ?? [])]));
    if (previews.size === 0) return this.strokes;
    const added = [...previews.values()].filter(({ id }) => typeof id === "symbol");
    return this.strokes.map((stroke) => previews.get(stroke.id) ?? stroke).concat(added);
  }

  #watch() {
    if (this.pending.size === 0) {
      if (this.status.standalone) this.ask({ do: "ping" });
    } else if (performance.now() - this.#heard > PATIENCE) {
      this.silent = true;
      this.#emit("change");
    }
  }

  #receive(message, buffers) {
    const asked = this.pending.get(message.ticket);
    [this.#heard, this.silent] = [performance.now(), false];
    if (message.patch) this.#apply(message.patch, buffers, asked);
    if (message.status) {
      Object.assign(this.status, message.status);
      this.#emit("status", message.status);
    }
    if (message.preview) this.#emit("preview", new Blob(buffers));
    if ((message.error || message.warning || message.note) && (asked || !message.ticket)) this.#emit("said", message);
    if (asked && message.done) {
      this.pending.delete(message.ticket);
      asked.resolve({ ...message, buffers });
    }
    this.#emit("change");
  }

  #apply(patch, [packed, picture], asked) {
    if (patch.after !== null && patch.after !== this.revision) {
      if (this.revision !== null) this.ask({ do: "hello" });
      this.revision = null;
      return;
    }
    const put = unpack(packed), old = patch.after === null ? [] : this.strokes;
    const fresh = new Map(put.map((stroke) => [stroke.id, stroke])), known = new Set(old.map(({ id }) => id));
    const pool = old.map((stroke) => fresh.get(stroke.id) ?? stroke).concat(put.filter(({ id }) => !known.has(id)));
    this.strokes = patch.order.flatMap(([first, end]) => pool.slice(first, end));
    this.revision = patch.revision;
    this.page = patch.page ?? this.page;
    if (asked) asked.preview = null;
    if ("picture" in patch) this.#show(picture);
    this.#emit("patch", { ...patch, put });
  }

  async #show(bytes) {
    const turn = ++this.#pictures, picture = bytes ? await createImageBitmap(new Blob([bytes])) : null;
    if (turn === this.#pictures) this.picture = picture;
    this.#emit("change");
  }
}
