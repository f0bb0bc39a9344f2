// The canvases of the widgets for readers of the paper: anchors to drag over a picture, or a pad to write on.
import { Pad, placeOn } from "./pad.js";

function dragAnchors(model, canvas) {
  const context = canvas.getContext("2d"), send = (name, value) => (model.set(name, value), model.save_changes());
  const put = (place) => send("places", model.get("places").with(model.get("chosen"), place.map((each) => Math.max(0, Math.min(1, each)))));
  const show = () => {
    context.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(context, { font: "bold 17px sans-serif", textAlign: "center", textBaseline: "middle" });
    model.get("places").forEach(([x, y], i) => {
      context.beginPath();
      context.arc(x * canvas.width, y * canvas.width, 14, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: i === model.get("chosen") ? "#b3125c" : "#0b6bde" }).fill();
      Object.assign(context, { fillStyle: "#fff" }).fillText(i + 1, x * canvas.width, y * canvas.width + 1);
    });
  };
  canvas.onpointerdown = (event) => {
    const [x, y] = placeOn(canvas, event), away = model.get("places").map(([a, b]) => Math.hypot(a - x, b - y));
    if (Math.min(...away) > 0.08) return;
    canvas.setPointerCapture(event.pointerId);
    send("chosen", away.indexOf(Math.min(...away)));
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && put(placeOn(canvas, event));
  canvas.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key], count = model.get("places").length;
    if (step) put(model.get("places")[model.get("chosen")].map((each, axis) => each + step[axis] / 64));
    else if (event.key.toLowerCase() === "a") send("chosen", (model.get("chosen") + (event.shiftKey ? count - 1 : 1)) % count);
    else return;
    event.preventDefault();
  };
  Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "Anchors. A chooses the next, and the arrow keys move it." });
  model.on("change:places change:chosen", show);
  show();
}

function writeLines(model, canvas) {
  const pad = new Pad(canvas, { thickness: 0.07, lifted: (lines) => (model.set("lines", lines), model.save_changes()) });
  Object.assign(canvas, { role: "img", ariaLabel: "Pad to draw on" });
  model.on("change:lines", () => pad.show(model.get("lines")));
  pad.show(model.get("lines"));
}

function render({ model, el }) {
  const canvas = el.appendChild(Object.assign(document.createElement("canvas"), { width: 512, height: 512, className: "sn-explore" }));
  const showPicture = () => (canvas.style.backgroundImage = `url(${model.get("picture")})`);
  canvas.dataset.lmSuppressShortcuts = "true";
  if (model.get("places").length === 0) return writeLines(model, canvas);
  dragAnchors(model, canvas);
  model.on("change:picture", showPicture);
  showPicture();
}

export default { render };
