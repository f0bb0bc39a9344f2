// The panel that prompts for one character after another. Python keeps each as soon as the pen lifts.
import { Pad } from "./pad.js";

const BASELINE = 0.56, MM = 0.04; // on the pad, whose guides are those of the printed template

export function alphabetCommands(editor, field, insist) {
  const { link } = editor, character = () => link.status.prompts[at];
  let at = 0, letters = {};
  const keep = (lines) => {
    letters[character()] = lines.map((line) => line.map(([x, y]) => [x / MM, (y - BASELINE) / MM]));
    link.ask({ do: "letter", text: character(), strokes: letters[character()] });
    describe();
  };
  const pad = new Pad(field("pad"), { thickness: 0.012, guides: [0, 4.5, 8].map((up) => BASELINE - up * MM), lifted: keep });
  const written = () => Object.values(letters).filter((strokes) => strokes.length).length;
  const describe = () => {
    field("prompt").textContent = character();
    field("written").textContent = `${written()} of ${link.status.prompts.length} written`;
  };
  const turnTo = (index) => {
    at = (index + link.status.prompts.length) % link.status.prompts.length;
    pad.show((letters[character()] ?? []).map((line) => line.map(([x, y]) => [x * MM, y * MM + BASELINE])));
    describe();
  };
  link.on("status", (status) => {
    if (!status.letters) return;
    letters = status.letters;
    turnTo(Math.max([...status.prompts].findIndex((each) => !letters[each]), 0));
  });
  return {
    previousLetter: { run: () => turnTo(at - 1) },
    nextLetter: { run: () => turnTo(at + 1) },
    clearLetter: { run: () => (pad.show([]), keep([])) },
    learn: { can: () => written() && !link.status.busy, run: () => insist({ do: "learn", name: field("hand").value.trim() }) },
  };
}
