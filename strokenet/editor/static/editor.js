// The editor, as anywidget renders it.
import { connectControls } from "./controls.js";
import { listenToPointers } from "./gestures.js";
import { Link } from "./link.js";
import { Stage } from "./stage.js";
import { EditorState } from "./state.js";

function followPatch(editor, { page, put, select, after }, lengths) {
  const { link } = editor, ids = new Set(link.strokes.map(({ id }) => id));
  const kept = select ? put.map(({ id }) => id) : [...editor.selection].filter((id) => ids.has(id));
  const reshaped = put.some(({ id, anchors }) => editor.selection.has(id) && anchors.length !== lengths.get(id));
  for (const { id, anchors } of put) lengths.set(id, anchors.length);
  editor.select(kept, kept.length === 1 && !select && !reshaped ? editor.anchor : null);
  editor.set({ time: null, playing: null });
  if (page) {
    const radius = Number((Math.max(page.width, page.height) / 640).toPrecision(1));
    editor.set({ pen: { ...editor.pen, radius }, fade: page.background ? 0 : 0.2 });
    editor.fit();
  }
  if (after === null && ids.size === 0) editor.take("pen");
  if (put.length > 1 && put.length === ids.size) editor.take("select"); // a whole drawing has come
}

function render({ model, el }) {
  el.innerHTML = model.get("_html");
  const root = el.querySelector(".sn-editor"), element = root.querySelector(".sn-stage"), closed = new AbortController();
  const link = new Link(model, closed.signal), stage = new Stage(element), lengths = new Map();
  const editor = new EditorState(link, () => stage.show(editor), () => updateControls());
  const updateControls = connectControls(editor, root);
  const sizes = new ResizeObserver(([{ contentRect }]) => editor.resize(contentRect.width, contentRect.height));
  // Jupyter keeps its shortcuts away from the focused element only if that very element asks.
  for (const each of el.querySelectorAll("*")) each.dataset.lmSuppressShortcuts = "true";
  listenToPointers(editor, element);
  link.on("change", () => editor.set({}));
  link.on("patch", (patch) => {
    followPatch(editor, patch, lengths);
    if (patch.picture) root.querySelector("[data-is=models]").open = true;
    if (patch.picture && patch.after !== null) editor.set({ fade: link.strokes.length ? 0.2 : 0.5 });
  });
  link.on("status", ({ busy }) => busy === "" && editor.set({ painting: null }));
  link.on("preview", async (blob) => {
    const painting = await createImageBitmap(blob);
    if (link.status.busy) editor.set({ painting });
  });
  sizes.observe(element);
  link.ask({ do: "hello" }).then(() => link.status.standalone && root.focus());
  root.editor = editor; // for the console, and for tests
  return () => (closed.abort(), sizes.disconnect(), editor.set({ playing: null }));
}

export default { render };
