// A poster for an embed that was written by hand, and so has no picture: the title in a study's
// code, and a plain drawing of a ViceVersi position.

const SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz";
const CODE_HEAD = 7;

// The first fields of a study's code: see docs/studies.md. Python checks it once it starts.
function studyHead(code) {
  const symbols = [...code.toLowerCase().slice(CODE_HEAD, 20000)];
  const bits = symbols.map((symbol) => SYMBOLS.indexOf(symbol).toString(2).padStart(5, 0)).join("");
  let at = 0;
  function fixed(width) {
    if (at + width > bits.length) throw new RangeError("The code ends too soon.");
    return parseInt(bits.slice(at, (at += width)), 2);
  }
  const number = () => (fixed(1) ? fixed(4) + 16 * number() : fixed(4));
  const list = (item) => Array.from({ length: number() }, item);
  const text = () => new TextDecoder().decode(Uint8Array.from(list(() => fixed(8))));
  const texts = () => list(text);
  const sign = () => fixed(1);
  const fields = [number, text, text, number, texts, sign, number, texts, number, texts, text];
  const [, title, ...setUp] = fields.map((read) => read());
  return { title, position: setUp.at(-1) };
}

function board(position) {
  const discs = position.toLowerCase().match(/[wb]/g)?.slice(0, 64);
  if (discs?.length !== 64) return "";
  const drawn = discs.map((disc, at) => {
    const fill = disc === "w" ? "#fbf3e2" : "#28232f";
    return `<circle cx="${9 + 10 * (at % 8)}" cy="${9 + 10 * (at >> 3)}" r="4.3" fill="${fill}"/>`;
  });
  const cloth = '<rect x="2" y="2" width="84" height="84" rx="3" fill="#b5566b" stroke="#5c2036" stroke-width="4"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 88 88">${cloth}${drawn.join("")}</svg>`;
}

export function sketch(link) {
  let head = {};
  try {
    if (link.has("study")) head = studyHead(link.get("study"));
  } catch {
    // Python will say what is wrong with it.
  }
  const position = link.get("position") ?? (+link.get("move") ? "" : head.position) ?? "";
  return { title: head.title, svg: board(position), alt: position };
}
