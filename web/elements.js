// Makes the edits that ui/kit/diff.py asks for, which name an element by its place in the drawing.
// Extensions and translators add, wrap and replace nodes, so each element's own children are
// remembered here, and never counted from the document.
const childrenOf = new WeakMap();
const parentOf = new WeakMap();
const SVG = "http://www.w3.org/2000/svg";

// An element with `data-tallest` tells its styles its height, which they can then keep as the least.
const heights = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes)
    if (target.isConnected) target.style.setProperty("--tallest", `${contentRect.height}px`);
    else heights.unobserve(target);
});

export function clear(root) {
  root.replaceChildren();
  childrenOf.set(root, []);
}

// The places that lead from the root to the nearest element of ours, as JSON. Null if there is none.
export function pathTo(root, target) {
  while (target && !parentOf.has(target)) target = target.parentNode;
  const path = [];
  for (; target !== root; target = parentOf.get(target)) {
    if (!parentOf.has(target)) return "null";
    path.unshift(childrenOf.get(parentOf.get(target)).indexOf(target));
  }
  return JSON.stringify(path);
}

// A translator takes our text away, and puts its own there.
function ownChildren(parent) {
  const children = childrenOf.get(parent);
  if (!children.every((child) => parent.contains(child))) parent.replaceChildren(...children);
  return children;
}

function place(parent, child, index) {
  const children = childrenOf.get(parent);
  let next = children[index] ?? null;
  while (next && next.parentNode !== parent) next = next.parentNode;
  parent.insertBefore(child, next);
  children.splice(index, 0, child);
  parentOf.set(child, parent);
}

// A drawing is a text, or a tag with its attributes and children.
function build(drawing, isInSvg) {
  if (typeof drawing === "string") return document.createTextNode(drawing);
  const [tag, attributes, inside] = drawing;
  isInSvg ||= tag === "svg";
  const element = isInSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  // The security policy forbids style attributes.
  if ("data-style" in attributes) element.style.cssText = attributes["data-style"];
  if ("data-tallest" in attributes) heights.observe(element);
  const children = inside.map((child) => build(child, isInSvg));
  for (const child of children) parentOf.set(element.appendChild(child), element);
  childrenOf.set(element, children);
  // A textarea has no such attribute, and a slider may not have known its limits yet.
  if ("value" in attributes) element.value = attributes.value;
  return element;
}

const EDITS = {
  attribute(element, name, value) {
    if (name === "data-style") element.style.cssText = value ?? "";
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
    // Once someone has used a control, it no longer follows these attributes by itself.
    if (name === "value" && element.value !== (value ?? "")) element.value = value ?? "";
    else if (name === "checked" || name === "selected") element[name] = value !== null;
  },
  text(parent, index, text) {
    ownChildren(parent)[index].data = text;
  },
  insert(parent, index, child) {
    ownChildren(parent);
    place(parent, build(child, parent.namespaceURI === SVG), index);
  },
  remove(parent, index) {
    const [child] = ownChildren(parent).splice(index, 1);
    child.remove();
    parentOf.delete(child);
  },
  move(parent, position, index) {
    place(parent, ownChildren(parent).splice(position, 1)[0], index);
  },
};

export function edit(root, edits) {
  for (const [action, path, first, second] of JSON.parse(edits))
    EDITS[action](path.reduce((parent, index) => childrenOf.get(parent)[index], root), first, second);
  // A browser lays out what is covered only if asked, and there is time for that now.
  root.querySelector("[data-covered] > *")?.getBoundingClientRect();
}
