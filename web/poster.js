// An embed's poster, when its author gave it a position or a title. No Python is here yet, so
// the picture comes ready-drawn in the link.
import { sketch } from "./sketch.js";

const MOST_PICTURE_BYTES = 200000;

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

async function contents(link) {
  if (!link.has("picture")) return sketch(link);
  const svg = await unpacked(link.get("picture")).catch(() => "");
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  return { svg, alt: drawing.querySelector("desc")?.textContent ?? "" };
}

// Says whether it drew a position. If not, the game's cover goes behind the title.
export async function showAuthors(link, poster, art) {
  const { title: ownTitle, svg, alt } = await contents(link);
  const title = link.get("caption") || ownTitle;
  const heading = Object.assign(document.createElement("h1"), { textContent: title, dir: "auto" });
  heading.style.cssText = "position:absolute;z-index:1;inset:0 0 auto;margin:0;padding:14px;background:inherit;color:#fbf6ea;font-size:1.2rem;text-align:center";
  if (title) poster.prepend(heading);
  if (!svg) return false;
  // As an image, the link's SVG can run no script and fetch nothing.
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const image = Object.assign(new Image(), { src, alt });
  const top = heading.offsetHeight || 16;
  image.style.cssText = `position:absolute;top:${top}px;width:94%;height:calc(100% - ${top + 84}px);object-fit:contain`;
  art.replaceWith(image);
  poster.style.paddingBottom = "18px";
  return true;
}
