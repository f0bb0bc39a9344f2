// A small canvas to write on. Its lines are lists of [x, y], from 0 to 1 across its width and down by the same measure.

export function placeOn(canvas, { clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / width];
}

export class Pad {
  lines = [];

  // `thickness` is the pen's, `guides` are the heights of ruled lines, and `lifted` is called after each line.
  constructor(canvas, { thickness, guides = [], lifted }) {
    Object.assign(this, { canvas, thickness, guides });
    let owner = null;
    canvas.onpointerdown = (event) => {
      if (event.button || owner !== null) return;
      canvas.setPointerCapture((owner = event.pointerId));
      this.show([...this.lines, [placeOn(canvas, event)]]);
    };
    canvas.onpointermove = (event) => {
      if (event.pointerId !== owner) return;
      const between = event.getCoalescedEvents?.(), places = (between?.length ? between : [event]).map((each) => placeOn(canvas, each));
      this.show([...this.lines.slice(0, -1), [...(this.lines.at(-1) ?? []), ...places]]);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (event.pointerId !== owner) return;
      owner = null;
      lifted(this.lines);
    };
    this.show([]);
  }

  show(lines) {
    const { width, height } = this.canvas, context = this.canvas.getContext("2d");
    this.lines = lines;
    context.setTransform(width, 0, 0, width, 0, 0);
    context.clearRect(0, 0, 1, height / width);
    context.fillStyle = "#8fb4dc";
    this.guides.forEach((y, i) => context.fillRect(0, y, 1, i ? 0.003 : 0.008));
    Object.assign(context, { lineWidth: this.thickness, lineCap: "round", lineJoin: "round", strokeStyle: "#1a1a1a" });
    context.beginPath();
    for (const line of lines) {
      context.moveTo(line[0][0] - 1e-4, line[0][1]);
      for (const [x, y] of line) context.lineTo(x, y);
    }
    context.stroke();
  }
}
