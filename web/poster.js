// An embed's poster, when its author gave it a position or a title. No Python is here yet, so
// the picture comes ready-drawn in the link. Only a bare ViceVersi position is drawn here.

const MOST_PICTURE_BYTES = 200000;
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

async function unpacked(picture) {
  const binary = atob(picture.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, out) {
      if ((size += chunk.length) > MOST_PICTURE_BYTES) throw new RangeError("Too large.");
      out.enqueue(chunk);
    },
  });
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(stream).text();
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

function styled(tag, cssText, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = cssText;
  return element;
}

// Says whether it drew a position. If not, the game's cover goes behind the title.
export async function showAuthors(link, poster, art) {
  let head = {};
  try {
    if (link.has("study")) head = studyHead(link.get("study"));
  } catch {
    // Python will say what is wrong with it.
  }
  const title = link.get("caption") || head.title;
  if (title) {
    const look = "position:absolute;z-index:1;inset:0 0 auto;margin:0;padding:16px 12px;background:#22262e;color:#fbf6ea;";
    const oneLine = "font-size:1.2rem;text-align:center;white-space:nowrap;overflow:hidden;text-overflow:ellipsis";
    poster.prepend(styled("h1", look + oneLine, { textContent: title, dir: "auto" }));
  }
  const position = link.get("position") ?? (+link.get("move") ? "" : head.position) ?? "";
  const svg = link.has("picture") ? await unpacked(link.get("picture")).catch(() => "") : board(position);
  if (!svg) return false;
  // As an image, the link's SVG can run no script and fetch nothing.
  const top = title ? 60 : 16;
  const place = `position:absolute;top:${top}px;left:12px;width:calc(100% - 24px);height:calc(100% - ${top + 84}px)`;
  const alt = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("desc")?.textContent;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  art.replaceWith(styled("img", `${place};object-fit:contain`, { src, alt: alt ?? position }));
  poster.style.paddingBottom = "18px";
  return true;
}
