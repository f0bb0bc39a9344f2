// What is on the screen: a stack of canvases, each painted again only when what it shows has changed.
// The selection has a canvas between those of the strokes under and over it, so a drag costs the same in any drawing.
import { beginning, centreLine, overlap, paintStroke, polyline, shapeOf } from "./geometry.js";

const ACCENT = "#0b6bde";
export const MOST_HANDLES = 300; // selected strokes; past this, only their box is shown

// A view is {x, y, zoom, width, height}: the page's origin on the screen, pixels to the unit, and the stage's size.
export const toPage = ({ x, y, zoom }, [left, top]) => [(left - x) / zoom, (top - y) / zoom];
export const toScreen = ({ x, y, zoom }, [across, down]) => [x + across * zoom, y + down * zoom];

class Layer {
  items = [];

  constructor(parent, paint) {
    this.canvas = parent.appendChild(document.createElement("canvas"));
    this.context = this.canvas.getContext("2d");
    this.paint = paint;
  }

  // Show `items`. In a `hurry`, pixels painted for another view are stretched to fit this one.
  show(items, view, hurry = false) {
    const { canvas, context, view: old } = this, ratio = devicePixelRatio;
    const continues = this.items.length <= items.length && this.items.every((item, i) => item === items[i]);
    canvas.style.visibility = items.length ? "" : "hidden";
    if (hurry && continues && items.length === this.items.length && old?.width === view.width && old.height === view.height) {
      const scale = view.zoom / old.zoom;
      canvas.style.transform = `translate(${view.x - scale * old.x}px, ${view.y - scale * old.y}px) scale(${scale})`;
      return;
    }
    const first = continues && old === view ? this.items.length : 0;
    Object.assign(this, { items, view }).canvas.style.transform = "";
    if (first === items.length) return;
    if (first === 0) {
      const width = Math.round(view.width * ratio), height = Math.round(view.height * ratio);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      context.clearRect(0, 0, width, height);
    }
    context.save();
    context.scale(ratio, ratio);
    this.paint(context, view, items.slice(first), first);
    context.restore();
  }
}

const visibleBox = (view) => [...toPage(view, [0, 0]), ...toPage(view, [view.width, view.height])];

function paintInk(context, view, strokes) {
  const box = visibleBox(view);
  context.transform(view.zoom, 0, 0, view.zoom, view.x, view.y);
  for (const stroke of strokes) if (overlap(shapeOf(stroke).box, box)) paintStroke(context, stroke, view.zoom * devicePixelRatio);
}

function paintPicture(context, view, [{ page, picture }]) {
  const scale = view.zoom * Math.min(page.width / picture.width, page.height / picture.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, view.x, view.y, picture.width * scale, picture.height * scale);
}

// A number at the start of each stroke and an arrow at its end. One that would cover another waits for a closer view.
function paintOrder(context, view, [{ strokes }]) {
  const taken = new Set(), box = visibleBox(view);
  const claim = (kind, [x, y]) => {
    const [column, row] = [Math.round(x / 12), Math.round(y / 7)], isFree = !taken.has(`${kind} ${column} ${row}`);
    if (isFree) for (const i of [-1, 0, 1]) for (const k of [-1, 0, 1]) taken.add(`${kind} ${column + i} ${row + k}`);
    return isFree;
  };
  Object.assign(context, { font: "bold 11px sans-serif", textAlign: "center", lineJoin: "round", lineWidth: 3 });
  Object.assign(context, { strokeStyle: "#fff", fillStyle: "#b3125c" });
  strokes.forEach((stroke, index) => {
    const shape = shapeOf(stroke), [x, y] = toScreen(view, stroke.anchors[0]);
    if (!overlap(shape.box, box) || !claim("number", [x, y])) return;
    context.strokeText(index + 1, x, y - 5);
    context.fillText(index + 1, x, y - 5);
    const line = polyline(shape.curves, 0.5 / view.zoom).map((point) => toScreen(view, point)), [tipX, tipY] = line.at(-1);
    const behind = line.findLast(([left, top]) => Math.hypot(left - tipX, top - tipY) > 4);
    if (!behind) return;
    const heading = Math.atan2(tipY - behind[1], tipX - behind[0]), arrow = new Path2D();
    for (const side of [-0.45, 0.45]) arrow.lineTo(tipX - 9 * Math.cos(heading + side), tipY - 9 * Math.sin(heading + side));
    arrow.lineTo(tipX, tipY);
    arrow.closePath();
    context.stroke(arrow);
    context.fill(arrow);
  });
}

function paintHandles(context, view, [{ chosen, anchor, band }]) {
  const trace = (path, scale) => {
    for (const [colour, width] of [["#fff", 3], [ACCENT, 1.5]]) {
      Object.assign(context, { strokeStyle: colour, lineWidth: width / scale }).stroke(path);
    }
  };
  const frame = (box) => {
    const [left, top] = toScreen(view, box), [right, bottom] = toScreen(view, box.slice(2)), path = new Path2D();
    path.rect(left, top, right - left, bottom - top);
    trace(path, 1);
  };
  if (band) frame(band);
  if (chosen.length > MOST_HANDLES) {
    const boxes = chosen.map((stroke) => shapeOf(stroke).box);
    return frame(boxes.reduce((all, box) => all.map((edge, i) => (i < 2 ? Math.min : Math.max)(edge, box[i]))));
  }
  context.save();
  context.transform(view.zoom, 0, 0, view.zoom, view.x, view.y);
  for (const stroke of chosen) trace(centreLine(shapeOf(stroke).curves), view.zoom);
  context.restore();
  const handle = (point, fill, size) => {
    context.beginPath();
    context.arc(...toScreen(view, point), size, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: fill, strokeStyle: ACCENT, lineWidth: 1.5 }).fill();
    context.stroke();
  };
  if (chosen.length > 1) return chosen.forEach((stroke) => handle(stroke.anchors[0], ACCENT, 2));
  for (const point of chosen[0]?.anchors ?? []) handle(point, "#fff", 4);
  if (chosen[0]?.anchors[anchor]) handle(chosen[0].anchors[anchor], ACCENT, 5);
}

// The last object that had these values, so that a layer can tell that nothing changed.
function remembered() {
  let last = {};
  return (values) => (last = Object.keys(values).every((key) => values[key] === last[key]) ? last : values);
}

export class Stage {
  #picture = remembered();
  #order = remembered();

  constructor(element) {
    const part = (name) => element.appendChild(Object.assign(document.createElement("div"), { className: `sn-${name}` }));
    this.paper = part("paper");
    this.picture = new Layer(element, paintPicture);
    this.ink = part("ink");
    [this.under, this.live, this.over] = [0, 1, 2].map(() => new Layer(this.ink, paintInk));
    this.veil = part("veil");
    this.order = new Layer(element, paintOrder);
    this.handles = new Layer(element, paintHandles);
  }

  show({ link, view, selection, anchor, gesture, hurry, fade, numbers, time, painting }) {
    const page = link.page, picture = painting ?? link.picture, strokes = painting ? [] : link.expected(gesture?.preview);
    const place = { left: view.x, top: view.y, width: page.width * view.zoom, height: page.height * view.zoom };
    for (const [side, pixels] of Object.entries(place)) this.paper.style[side] = this.veil.style[side] = `${pixels}px`;
    this.paper.style.background = page.background ?? "#fff";
    this.picture.show(picture ? [this.#picture({ page, picture })] : [], view, hurry);
    this.picture.canvas.style.opacity = painting ? 1 : Math.min(2 * fade, 1);
    this.ink.style.opacity = picture ? Math.min(2 - 2 * fade, 1) : 1;
    this.order.show(numbers && time === null ? [this.#order({ strokes: link.strokes })] : [], view, hurry);

    const isLive = ({ id }) => selection.has(id) || typeof id === "symbol", chosen = strokes.filter(({ id }) => selection.has(id));
    let first = strokes.findIndex(isLive), end = strokes.findLastIndex(isLive) + 1, liveView = view;
    if (first < 0) first = end = strokes.length;
    let parts = [strokes.slice(0, first), strokes.slice(first, end), strokes.slice(end)];
    if (time !== null) {
      const done = Math.floor(time), next = strokes[done];
      parts = [strokes.slice(0, done), next && time > done ? [beginning(next, time - done, 0.1 / view.zoom)] : [], []];
    } else if (gesture?.shift) {
      parts = [parts[0], chosen, strokes.slice(first).filter((stroke) => !isLive(stroke))];
      liveView = { ...view, x: view.x + gesture.shift[0] * view.zoom, y: view.y + gesture.shift[1] * view.zoom };
    }
    this.under.show(parts[0], view, hurry);
    this.live.show(parts[1], liveView, hurry || (liveView !== view && chosen.length > MOST_HANDLES));
    this.over.show(parts[2], view, hurry);
    this.handles.show(time === null && (chosen.length || gesture?.band) ? [{ chosen, anchor, band: gesture?.band }] : [], liveView);
  }
}
