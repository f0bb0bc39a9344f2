// What a mouse, a pen or fingers do on the stage. A gesture has move(point, event) and end(), and what the stage shows of it.
import { distanceTo, overlap, polyline, shapeOf, withAnchors } from "./geometry.js";
import { toPage } from "./stage.js";

// The topmost stroke whose ink is at `point`, or else the nearest within `reach`.
function strokeAt(strokes, point, reach) {
  const near = [point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach];
  let best = null, least = reach;
  for (const stroke of strokes.filter((each) => typeof each.id === "number" && overlap(shapeOf(each).box, near)).reverse()) {
    const { ink } = distanceTo(stroke, point, reach / 10);
    if (ink <= 0) return stroke;
    if (ink < least) [best, least] = [stroke, ink];
  }
  return best;
}

function anchorAt(stroke, [x, y], reach) {
  const away = stroke.anchors.map((anchor) => Math.hypot(anchor[0] - x, anchor[1] - y));
  const nearest = away.reduce((best, each, i) => (each < away[best] ? i : best), 0);
  return away[nearest] <= reach ? nearest : null;
}

// Devices that cannot feel pressure report 0.5, or 0.
const pressureOf = ({ pointerType, pressure }) => (pointerType === "pen" || (pressure > 0 && pressure !== 0.5) ? pressure : 1);

function drawing(editor, start, event) {
  const id = Symbol(), points = [], { radius, colour, opacity } = editor.pen, { zoom } = editor.view;
  const gesture = {
    everyEvent: true,
    move(point, moved) {
      points.push([...point, pressureOf(moved) * editor.pen.pressure]);
      gesture.preview = new Map([[id, { id, radius, colour, opacity, anchors: points.slice() }]]);
    },
    end: () => editor.link.ask({ do: "add", points, zoom, radius, colour, opacity }, { preview: gesture.preview }),
  };
  gesture.move(start, event);
  return gesture;
}

function dragging(editor, start, clicked) {
  const [stroke] = editor.chosen, { anchor } = editor;
  let shift = null;
  const gesture = {
    move([x, y]) {
      if (!shift && Math.hypot(x - start[0], y - start[1]) * editor.view.zoom < 3) return;
      shift = [x - start[0], y - start[1]];
      if (anchor === null) gesture.shift = shift;
      else gesture.preview = new Map([[stroke.id, withAnchors(stroke, anchor, ([a, b, p]) => [a + shift[0], b + shift[1], p])]]);
    },
    end: () => (shift ? editor.move(...shift) : clicked()),
  };
  return gesture;
}

// Dragged, it adds the strokes inside a band to those `kept`. As a click, it adds or removes the stroke `under` it.
function banding(editor, start, kept, under) {
  const gesture = {
    move([x, y]) {
      if (!gesture.band && Math.hypot(x - start[0], y - start[1]) * editor.view.zoom < 3) return;
      gesture.band = [Math.min(x, start[0]), Math.min(y, start[1]), Math.max(x, start[0]), Math.max(y, start[1])];
    },
    end() {
      const { band } = gesture, inside = ([x, y]) => overlap([x, y, x, y], band);
      if (!band && under) return editor.select(kept.includes(under.id) ? kept.filter((id) => id !== under.id) : [...kept, under.id]);
      const caught = ({ box, curves }) => band && overlap(box, band) && polyline(curves, 1 / editor.view.zoom).every(inside);
      editor.select([...kept, ...editor.link.strokes.filter((stroke) => caught(shapeOf(stroke))).map(({ id }) => id)]);
    },
  };
  return gesture;
}

function selecting(editor, point, event) {
  const reach = (event.pointerType === "touch" ? 16 : 8) / editor.view.zoom, { chosen, selection } = editor;
  const adds = event.shiftKey || event.ctrlKey || event.metaKey, only = chosen.length === 1 && !adds ? chosen[0] : null;
  const anchor = only && anchorAt(only, point, reach);
  const stroke = only && (anchor !== null || distanceTo(only, point, reach / 10).middle < reach / 2)
    ? only
    : strokeAt(editor.link.expected(), point, reach);
  if (!stroke || adds) return banding(editor, point, adds ? [...selection] : [], stroke);
  editor.select(selection.has(stroke.id) ? selection : [stroke.id], anchor);
  return dragging(editor, point, () => editor.select([stroke.id], anchor));
}

function panning(editor, start) {
  return { move: ([x, y]) => editor.pan((x - start[0]) * editor.view.zoom, (y - start[1]) * editor.view.zoom), end() {} };
}

export function listenToPointers(editor, element) {
  const fingers = new Map();
  let owner = null, spaceHeld = false;
  const onScreen = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const onPage = (event) => toPage(editor.view, onScreen(event));
  const span = () => {
    const [[ax, ay], [bx, by]] = fingers.values();
    return { middle: [(ax + bx) / 2, (ay + by) / 2], length: Math.hypot(ax - bx, ay - by) || 1 };
  };
  const finish = (event) => {
    fingers.delete(event.pointerId);
    if (event.pointerId !== owner?.pointerId) return;
    const { gesture } = editor;
    owner = null;
    editor.set({ gesture: null });
    if (event.type === "pointerup") gesture?.end();
  };

  element.onpointerdown = (event) => {
    const isFinger = event.pointerType === "touch";
    if (event.button > 1 || (isFinger && owner?.pointerType === "pen")) return; // a palm, beside a pen
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    if (isFinger) fingers.set(event.pointerId, onScreen(event));
    else fingers.clear();
    if (fingers.size > 1) return editor.set({ gesture: null });
    const pans = event.button === 1 || spaceHeld || editor.tool === "pan" || editor.link.silent;
    owner = event;
    editor.set({ gesture: (pans ? panning : editor.tool === "pen" ? drawing : selecting)(editor, onPage(event), event) });
    if (!pans) editor.set({ time: null, playing: null });
  };
  element.onpointermove = (event) => {
    const before = fingers.size === 2 && span(), { gesture } = editor;
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, onScreen(event));
    if (before) {
      const { middle, length } = span();
      editor.pan(middle[0] - before.middle[0], middle[1] - before.middle[1]);
      editor.zoom(length / before.length, middle);
    } else if (gesture && event.pointerId === owner?.pointerId) {
      const between = gesture.everyEvent ? event.getCoalescedEvents?.() : null;
      for (const each of between?.length ? between : [event]) gesture.move(onPage(each), each);
      editor.repaint();
    }
  };
  element.onpointerup = element.onpointercancel = finish;
  // A notebook would give the focus to the cell, and then take our keys as its own.
  element.onmousedown = (event) => (event.preventDefault(), element.focus({ preventScroll: true }));
  element.ondblclick = (event) => {
    const [stroke, other] = editor.chosen, point = onPage(event), reach = 8 / editor.view.zoom;
    if (editor.tool !== "select" || !stroke || other || event.shiftKey) return;
    if (anchorAt(stroke, point, reach) === null) editor.insert(point);
    else editor.edit("corner", { anchor: editor.anchor });
  };
  // A wheel scrolls the notebook until the stage has the focus.
  element.addEventListener("wheel", (event) => {
    const zooms = event.ctrlKey || event.metaKey, unit = event.deltaMode ? 30 : 1;
    if (!zooms && !element.matches(":focus") && !editor.link.status.standalone) return;
    event.preventDefault();
    if (zooms) editor.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY * unit)) / 100), onScreen(event));
    else editor.pan(-event.deltaX * unit, -event.deltaY * unit);
  }, { passive: false });
  for (const type of ["keydown", "keyup", "blur"]) {
    element.addEventListener(type, (event) => {
      if (event.key === " ") event.preventDefault();
      if (event.key === " " || type === "blur") spaceHeld = type === "keydown";
    });
  }
}
