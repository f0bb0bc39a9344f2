// The only geometry that the browser repeats: a stroke's spline and its ink, which a drag needs in every frame.
// A stroke is {id, radius, colour, opacity, anchors}, with anchors as [x, y, pressure]. It is never changed.

// The four control points of each span, as `ink.spline.beziers` gives them.
export function beziers(anchors) {
  const last = anchors.length - 1;
  if (last === 0) return [Array(4).fill(anchors[0])];
  const steps = anchors.slice(1).map(([x, y], i) => [x - anchors[i][0], y - anchors[i][1]]);
  const times = steps.map(([dx, dy]) => Math.sqrt(Math.hypot(dx, dy)));
  const velocities = anchors.map((_, i) => {
    const a = Math.max(i - 1, 0), b = Math.min(i, last - 1), before = times[a], after = times[b];
    if (before === 0 || after === 0) return [0, 0];
    return [0, 1].map((axis) => ((steps[a][axis] * after) / before + (steps[b][axis] * before) / after) / (before + after));
  });
  const handle = (i, other, time) => [
    anchors[i][0] + (velocities[i][0] * time) / 3,
    anchors[i][1] + (velocities[i][1] * time) / 3,
    (2 * anchors[i][2] + anchors[other][2]) / 3,
  ];
  return times.map((time, i) => [anchors[i], handle(i, i + 1, time), handle(i + 1, i, -time), anchors[i + 1]]);
}

// Points whose straight pieces keep within `tolerance` of the curves.
export function polyline(curves, tolerance) {
  const line = [curves[0][0]], bend = (a, b, c) => Math.hypot(a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1]);
  for (const [a, b, c, d] of curves) {
    const count = Math.min(1 + Math.floor(Math.sqrt((0.75 * Math.max(bend(a, b, c), bend(b, c, d))) / tolerance)), 4096);
    for (let k = 1; k <= count; k++) {
      const t = k / count, s = 1 - t;
      const at = (axis) => s * s * s * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t * t * t * d[axis];
      line.push([at(0), at(1), Math.max(at(2), 0)]);
    }
  }
  return line;
}

// The union of discs along a polyline, as one contour to fill: out along one side, and back along the other.
// It winds once for each cone that holds a point, less once for each disc that two cones share, so it is exact where it overlaps.
function outline(line, radius, tolerance) {
  const path = new Path2D(), out = [], back = [];
  let heading = 0;
  for (let i = 1; i < line.length; i++) {
    const dx = line[i][0] - line[i - 1][0], dy = line[i][1] - line[i - 1][1], turn = Math.atan2(dy, dx) - heading;
    const slope = (radius * (line[i - 1][2] - line[i][2])) / (Math.hypot(dx, dy) || 1e-30);
    const spread = Math.acos(Math.max(-1, Math.min(1, slope)));
    heading += turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    out.push(heading - spread);
    back.push(heading + spread);
  }
  const around = ([x, y, pressure], from, to) => {
    const r = radius * pressure, middle = (from + to) / 2;
    if (Math.abs(to - from) < 0.5 && r * (to - from) ** 2 < 8 * tolerance) path.lineTo(x + r * Math.cos(middle), y + r * Math.sin(middle));
    else path.arc(x, y, r, from, to, to < from);
  };
  around(line[0], back[0] - 2 * Math.PI, out[0]);
  for (let i = 1; i < line.length; i++) around(line[i], out[i - 1], out[i] ?? back[i - 1]);
  for (let i = line.length - 2; i > 0; i--) around(line[i], back[i], back[i - 1]);
  return path;
}

export function centreLine(curves) {
  const path = new Path2D();
  path.moveTo(curves[0][0][0], curves[0][0][1]);
  for (const [, b, c, d] of curves) path.bezierCurveTo(b[0], b[1], c[0], c[1], d[0], d[1]);
  return path;
}

const shapes = new WeakMap();

// A stroke's curves, the box [left, top, right, bottom] of its ink, and whether it is a line of one width.
export function shapeOf(stroke) {
  if (!shapes.has(stroke)) {
    const { anchors, radius } = stroke, curves = beziers(anchors), box = [Infinity, Infinity, -Infinity, -Infinity];
    for (const curve of curves) {
      for (const [x, y] of curve) {
        box[0] = Math.min(box[0], x - radius);
        box[1] = Math.min(box[1], y - radius);
        box[2] = Math.max(box[2], x + radius);
        box[3] = Math.max(box[3], y + radius);
      }
    }
    const even = anchors.every((each) => each[2] === anchors[0][2]) && anchors.some((each) => !samePlace(each, anchors[0]));
    shapes.set(stroke, { curves, box, even });
  }
  return shapes.get(stroke);
}

export const samePlace = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];
export const overlap = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

// Paint a stroke on a context that is in page units, at `zoom` pixels to the unit.
export function paintStroke(context, stroke, zoom) {
  const shape = shapeOf(stroke), tolerance = 0.1 / 2 ** Math.ceil(Math.log2(zoom));
  context.globalAlpha = stroke.opacity;
  // A canvas strokes a line faster than it fills an outline, but leaves holes where a thick line turns tightly.
  if (shape.even && stroke.radius * zoom < 8) {
    const width = 2 * stroke.radius * stroke.anchors[0][2];
    Object.assign(context, { strokeStyle: stroke.colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    if (width > 0) context.stroke((shape.line ??= centreLine(shape.curves)));
    return;
  }
  if (!(shape.tolerance <= tolerance)) {
    Object.assign(shape, { tolerance, path: outline(polyline(shape.curves, tolerance), stroke.radius, tolerance) });
  }
  context.fillStyle = stroke.colour;
  context.fill(shape.path);
}

// How far a point is from the middle of a stroke, and from its ink.
export function distanceTo(stroke, [x, y], tolerance) {
  const line = polyline(shapeOf(stroke).curves, tolerance), least = { middle: Infinity, ink: Infinity };
  for (let i = 1; i < line.length; i++) {
    const [ax, ay, ap] = line[i - 1], dx = line[i][0] - ax, dy = line[i][1] - ay;
    const t = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    const away = Math.hypot(x - ax - t * dx, y - ay - t * dy);
    least.middle = Math.min(least.middle, away);
    least.ink = Math.min(least.ink, away - stroke.radius * (ap + t * (line[i][2] - ap)));
  }
  return least;
}

// The first `share` of a stroke's length, with straight pieces.
export function beginning(stroke, share, tolerance) {
  const line = polyline(shapeOf(stroke).curves, tolerance), anchors = [line[0]];
  const steps = line.slice(1).map(([x, y], i) => Math.hypot(x - line[i][0], y - line[i][1]));
  let left = share * steps.reduce((sum, step) => sum + step);
  for (let i = 0; i < steps.length && left > 0; left -= steps[i++]) {
    const tip = line[i].map((value, axis) => value + Math.min(left / steps[i], 1) * (line[i + 1][axis] - value));
    anchors.push(tip, tip);
  }
  return { ...stroke, anchors };
}

// `stroke` with `change` applied to anchor `index` and its twins at a corner, or to every anchor if `index` is null.
export function withAnchors(stroke, index, change) {
  const { anchors } = stroke;
  let first = index ?? 0, last = index ?? anchors.length - 1;
  while (samePlace(anchors[first - 1], anchors[first])) first--;
  while (samePlace(anchors[last + 1], anchors[last])) last++;
  return { ...stroke, anchors: anchors.map((anchor, i) => (first <= i && i <= last ? change(anchor) : anchor)) };
}
