// The buttons, fields and messages around the stage. Whatever comes from a file or a person is set as text, never as HTML.
import { alphabetCommands } from "./alphabet.js";
import { commandOf, commandsFor } from "./commands.js";
import { withAnchors } from "./geometry.js";

const GONE = "Python is not answering: its kernel has gone, or is busy. ";
const HINTS = {
  select: "Click a stroke or drag around several. Double-click a stroke to add an anchor.",
  pen: "Draw with a mouse, pen or finger.",
  pan: "Drag to move the page. Ctrl and the wheel, or two fingers, zoom.",
};
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const write = (element, text) => element.textContent === text || (element.textContent = text);

// With a selection these fields restyle it, and without one they set the pen.
function connectPen(editor, field) {
  for (const name of ["width", "colour", "opacity", "pressure"]) {
    const input = field(name), key = name === "width" ? "radius" : name;
    const value = () => (name === "colour" ? input.value : input.valueAsNumber / (name === "width" ? 2 : 1));
    const change = (stroke) =>
      name === "pressure" ? withAnchors(stroke, editor.anchor, ([x, y]) => [x, y, value()]) : { ...stroke, [key]: value() };
    input.oninput = () => {
      const preview = new Map(input.validity.valid ? editor.chosen.map((stroke) => [stroke.id, change(stroke)]) : []);
      editor.set({ gesture: { preview, input } });
    };
    input.onchange = () => {
      editor.set({ gesture: null });
      if (!input.reportValidity()) return;
      if (editor.selection.size === 0) editor.pen = { ...editor.pen, [key]: value() };
      else if (name === "pressure") editor.edit("press", { anchor: editor.anchor, pressure: value() }, change);
      else editor.edit("restyle", { [key]: value() }, change);
    };
    input.onblur = () => editor.gesture?.input === input && editor.set({ gesture: null });
  }
  return () => {
    const [stroke] = editor.chosen, { radius, colour, opacity } = stroke ?? editor.pen;
    const pressures = stroke?.anchors.map((each) => each[2]) ?? [editor.pen.pressure];
    const pressure = pressures[editor.anchor] ?? pressures.reduce((a, b) => Math.max(a, b));
    for (const [name, value] of Object.entries({ width: Number((2 * radius).toPrecision(3)), colour, opacity, pressure })) {
      if (editor.gesture?.input !== field(name) && field(name).value !== String(value)) field(name).value = value;
    }
  };
}

function connectFiles({ link }, root, field) {
  const extension = /\.(\w+)$/, fill = (select, names) => select.append(...names.map((name) => new Option(name)));
  const follow = () => (field("format").value = field("name").value.match(extension)?.[1].toLowerCase() ?? "");
  field("name").oninput = follow;
  field("format").onchange = () => (field("name").value = `${field("name").value.replace(extension, "")}.${field("format").value}`);
  field("file").onchange = async ({ target }) => {
    if (target.files[0]) await link.upload(target.files[0]);
    target.value = "";
  };
  root.ondragover = (event) => event.dataTransfer.types.includes("Files") && event.preventDefault();
  root.ondrop = (event) => event.dataTransfer.files[0] && (event.preventDefault(), link.upload(event.dataTransfer.files[0]));
  link.on("status", ({ name, formats, papers, styles, style }) => {
    if (formats && !field("format").length) [fill(field("format"), formats), fill(field("paper"), papers)];
    if (styles) [field("style").replaceChildren(), fill(field("style"), styles)];
    if (styles || style) field("style").value = link.status.style;
    if (name) [(field("name").value = name), follow()];
  });
}

function connectMessages({ link }, field) {
  const say = ({ error, warning, note }) => {
    write(field("warning"), warning ?? "");
    write(field("error"), error ?? "");
    write(field("note"), note ?? "");
  };
  link.on("said", say);
  link.on("patch", () => say({}));
  for (const name of ["error", "warning"]) field(name).onclick = () => say({});
  // Make a request that writes a file, and ask before it replaces one.
  return async (request) => {
    const { exists } = await link.ask(request), dialog = field("dialog");
    if (!exists) return;
    write(field("question"), `${exists} is already there. Replace it?`);
    field("replace").onclick = () => (dialog.close(), link.ask({ ...request, overwrite: true }));
    field("keep").onclick = () => dialog.close();
    dialog.showModal();
  };
}

function describeSelection({ link, chosen, anchor }) {
  if (chosen.length !== 1) return chosen.length ? counted(chosen.length, "stroke") : "Pen";
  const [{ id, anchors }] = chosen, number = link.strokes.findIndex((stroke) => stroke.id === id) + 1;
  return `Stroke ${number}, ${anchor === null ? counted(anchors.length, "anchor") : `anchor ${anchor + 1} of ${anchors.length}`}`;
}

// Connect every control, and return the function that brings them up to date.
export function connectControls(editor, root) {
  const { link } = editor, field = (name) => root.querySelector(`[data-is=${name}]`), buttons = root.querySelectorAll("[data-do]");
  const insist = connectMessages(editor, field), updatePen = connectPen(editor, field);
  const commands = { ...commandsFor(editor, field, insist), ...alphabetCommands(editor, field, insist) };
  const can = (command) => link.revision !== null && (!command.can || command.can()) && !link.silent;
  connectFiles(editor, root, field);
  for (const button of buttons) {
    const command = commands[button.dataset.do], [key] = command.keys ?? [];
    button.onclick = (event) => can(command) && command.run(event);
    if (key) button.title = `${button.title || button.ariaLabel || button.textContent} (${key})`;
  }
  root.onkeydown = (event) => {
    const command = field("dialog").open ? undefined : commandOf(commands, event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (can(command) && (!editor.gesture?.end || command === commands.none)) command.run(event);
  };
  field("fade").oninput = ({ target }) => editor.set({ fade: target.valueAsNumber });
  field("time").oninput = ({ target: { valueAsNumber: time } }) => editor.set({ time: time < link.strokes.length ? time : null, playing: null });

  return () => {
    const { status, strokes, page } = link, pressed = { select: false, pen: false, pan: false, [editor.tool]: true, numbers: editor.numbers };
    for (const button of buttons) {
      const name = button.dataset.do;
      button.ariaDisabled = !can(commands[name]); // a truly disabled button would drop the focus, and the keys with it
      if (name in pressed) button.ariaPressed = pressed[name];
    }
    updatePen();
    root.classList.toggle("sn-standalone", Boolean(status.standalone));
    root.ariaBusy = link.revision === null || link.waiting || Boolean(status.busy);
    field("stage").dataset.tool = editor.tool;
    Object.assign(field("fade"), { value: editor.fade, disabled: !link.picture });
    Object.assign(field("time"), { max: strokes.length, value: editor.time ?? strokes.length });
    field("stop").hidden = status.busy !== "Painting";
    write(field("play"), editor.playing ? "Pause" : "Play");
    write(field("drawn"), (editor.time === null ? "" : `${Math.ceil(editor.time)} of `) + counted(strokes.length, "stroke"));
    write(field("selected"), describeSelection(editor));
    write(field("zoom"), `${Math.round(100 * editor.view.zoom)}%`);
    write(field("busy"), status.busy ? `${status.busy}…` : "");
    write(field("hint"), link.revision === null ? "Waiting for Python…" : HINTS[editor.tool]);
    write(field("page"), `${Math.round(page.width)} × ${Math.round(page.height)}${status.unsaved ? ", not saved" : ""}`);
    const remedy = status.standalone ? "Your work is kept: reload this page, or run strokenet edit again." : "If it was restarted, run the cell again.";
    write(field("gone"), link.silent ? GONE + remedy : "");
  };
}
