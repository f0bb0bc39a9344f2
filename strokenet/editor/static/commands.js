// Everything that a button or a key can do. A command is {run, can, keys}; a button names one in `data-do`.
import { samePlace, shapeOf } from "./geometry.js";
import { toPage, toScreen } from "./stage.js";

function editingCommands(editor) {
  const { link } = editor, some = () => editor.selection.size > 0, one = () => editor.selection.size === 1;
  const anchored = () => editor.anchor !== null, atAnchor = (name) => () => editor.edit(name, { anchor: editor.anchor });
  const reorder = (to, key) => ({ keys: [key], can: some, run: () => editor.edit("reorder", { to }) });
  const insert = () => {
    const { curves } = shapeOf(editor.chosen[0]), real = curves.filter(([a, , , d]) => !samePlace(a, d));
    const [a, b, c, d] = curves.slice(editor.anchor ?? 0).find((curve) => real.includes(curve)) ?? real.at(-1) ?? curves[0];
    editor.insert([0, 1].map((axis) => (a[axis] + 3 * b[axis] + 3 * c[axis] + d[axis]) / 8));
  };
  const remove = () => {
    atAnchor("delete")();
    editor.set({ anchor: null });
  };
  return {
    undo: { keys: ["Ctrl+Z"], can: () => link.status.undo || link.waiting, run: () => link.ask({ do: "undo" }) },
    redo: { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], can: () => link.status.redo || link.waiting, run: () => link.ask({ do: "redo" }) },
    insert: { keys: ["I"], can: one, run: insert },
    corner: { keys: ["C"], can: anchored, run: atAnchor("corner") },
    split: { keys: ["S"], can: anchored, run: atAnchor("split") },
    join: { keys: ["J"], can: () => editor.selection.size > 1, run: () => editor.edit("join") },
    reverse: { keys: ["R"], can: some, run: () => (editor.edit("reverse"), editor.set({ anchor: null })) },
    delete: { keys: ["Delete", "Backspace"], can: some, run: remove },
    first: reorder("first", "Home"),
    earlier: reorder("earlier", "PageUp"),
    later: reorder("later", "PageDown"),
    last: reorder("last", "End"),
  };
}

function lookingCommands(editor) {
  const { link } = editor, any = () => link.strokes.length > 0, one = () => editor.selection.size === 1;
  const tool = (name, key) => ({ keys: [key], run: () => editor.take(name) });
  const reveal = (point) => {
    const [x, y] = toScreen(editor.view, point), { width, height } = editor.view;
    if (x < 0 || y < 0 || x > width || y > height) editor.pan(width / 2 - x, height / 2 - y);
  };
  const stepStroke = (step) => () => {
    const at = link.strokes.findIndex(({ id }) => editor.selection.has(id));
    const stroke = link.strokes.at(at < 0 ? Math.min(step, 0) : (at + step) % link.strokes.length);
    editor.select([stroke.id]);
    reveal(stroke.anchors[0]);
  };
  const extend = () => {
    const next = link.strokes[link.strokes.findLastIndex(({ id }) => editor.selection.has(id)) + 1];
    if (next) editor.select([...editor.selection, next.id]);
  };
  const stepAnchor = (step) => () => {
    const { anchors } = editor.chosen[0], count = anchors.length;
    let anchor = editor.anchor === null ? (step > 0 ? 0 : count - 1) : editor.anchor + step;
    while (editor.anchor !== null && samePlace(anchors[anchor], anchors[editor.anchor])) anchor += step;
    editor.set({ anchor: (anchor + count) % count });
    reveal(anchors[editor.anchor]);
  };
  const arrows = Object.entries({ Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] }).map(([name, [dx, dy]]) => {
    const run = ({ shiftKey }) => {
      const step = (shiftKey ? 10 : 1) / editor.view.zoom;
      if (editor.selection.size) editor.move(dx * step, dy * step);
      else editor.pan(-40 * dx, -40 * dy);
    };
    return [name, { keys: [`Arrow${name}`, `Shift+Arrow${name}`], run }];
  });
  return {
    select: tool("select", "V"),
    pen: tool("pen", "P"),
    pan: tool("pan", "H"),
    zoomIn: { keys: ["+", "="], run: () => editor.zoom(1.5) },
    zoomOut: { keys: ["-"], run: () => editor.zoom(1 / 1.5) },
    fit: { keys: ["0"], run: () => editor.fit() },
    numbers: { keys: ["O"], run: () => editor.set({ numbers: !editor.numbers }) },
    play: { keys: ["K"], can: any, run: () => editor.play() },
    all: { keys: ["Ctrl+A"], run: () => editor.select(link.strokes.map(({ id }) => id)) },
    none: { keys: ["Escape"], run: () => (editor.set({ gesture: null }), editor.select(editor.anchor === null ? [] : editor.selection)) },
    nextStroke: { keys: ["N"], can: any, run: stepStroke(1) },
    previousStroke: { keys: ["Shift+N"], can: any, run: stepStroke(-1) },
    extend: { keys: ["E"], run: extend },
    nextAnchor: { keys: ["A"], can: one, run: stepAnchor(1) },
    previousAnchor: { keys: ["Shift+A"], can: one, run: stepAnchor(-1) },
    ...Object.fromEntries(arrows),
  };
}

function modelCommands(editor, field) {
  const { link } = editor, idle = () => !link.status.busy, ready = () => idle() && link.picture;
  const write = () => {
    const [x, y] = toPage(editor.view, [editor.view.width / 2, editor.view.height / 2]);
    const [text, style, height, seed] = ["text", "style", "height", "seed"].map((name) => field(name).value);
    link.ask({ do: "write", text, style, height: Number(height), seed: Number(seed), colour: editor.pen.colour, x, y });
  };
  const paint = () => link.ask({ do: "paint", look: field("look").value, strokes: field("count").value ? Number(field("count").value) : null });
  return {
    trace: { can: ready, run: () => link.ask({ do: "trace", brush: field("brush").checked }) },
    paint: { can: ready, run: paint },
    refine: { can: () => ready() && editor.selection.size > 0, run: () => editor.edit("refine") },
    write: { can: idle, run: write },
    stop: { run: () => link.ask({ do: "stop" }) },
  };
}

function fileCommands({ link }, field, insist) {
  const request = (name) => ({ do: name, name: field("name").value.trim(), paper: field("paper").value || null, animate: field("animate").checked });
  const download = async () => {
    const { error, name, mime, buffers } = await link.ask(request("download"));
    if (error) return;
    const href = URL.createObjectURL(new Blob(buffers, { type: mime }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return {
    new: { run: () => link.ask({ do: "new" }) },
    open: { keys: ["Ctrl+O"], run: () => field("file").click() },
    save: { keys: ["Ctrl+S"], run: () => insist(request("save")) },
    download: { run: download },
  };
}

export function commandsFor(editor, field, insist) {
  return { ...editingCommands(editor), ...lookingCommands(editor), ...modelCommands(editor, field), ...fileCommands(editor, field, insist) };
}

// The command that a key press names. A field keeps the keys that it has a use for.
export function commandOf(commands, event) {
  const { key, target } = event, isLetter = /^[a-z]$/i.test(key), ctrl = event.ctrlKey || event.metaKey;
  const name = (ctrl ? "Ctrl+" : "") + (event.shiftKey && (isLetter || key.length > 1) ? "Shift+" : "") + (isLetter ? key.toUpperCase() : key);
  const types = target.matches("textarea, [type=text]") && !["Ctrl+S", "Ctrl+O"].includes(name);
  if (event.altKey || types || (!ctrl && target.matches("input, select"))) return undefined;
  return Object.values(commands).find(({ keys }) => keys?.includes(name));
}
