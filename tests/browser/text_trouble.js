// Lists the words on show that are cut off, or that lie on others.
() => {
  const root = ["dialog[open]", ".side.open", "#app main"].map((top) => document.querySelector(top)).find(Boolean);
  // An engine's line trails off by design.
  const unread = ".unseen, .side:not(.open), svg, select, datalist, pre, .engine-moves small";
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, (node) =>
    node.data ? NodeFilter.FILTER_ACCEPT : node.matches?.(unread) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP);
  const measured = new Map();
  const measure = (element) => {
    if (!measured.has(element)) {
      const { clipPath, overflowX, overflowY } = getComputedStyle(element);
      measured.set(element, [{ clipPath, overflowX, overflowY }, element.getBoundingClientRect()]);
    }
    return measured.get(element);
  };
  const isHidden = (element) => element && (measure(element)[0].clipPath === "inset(50%)" || isHidden(element.parentElement));
  const found = new Set(), lines = [];
  for (let text; (text = walker.nextNode()); ) {
    const holder = text.parentElement, words = text.data.trim();
    const isRead = words && holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isRead || isHidden(holder)) continue;
    // A person may have a name of any length, so a long one can end in an ellipsis.
    if (holder.matches("bdi") && words.length > 9 && getComputedStyle(holder).textOverflow === "ellipsis") continue;
    const range = new Range();
    if (holder.closest("button, .button") && holder.closest(".felt, .bar, .actions, .menu"))
      for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) found.add(`broken in two: ${word}`);
      }
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = line.height / 5;
      const box = { left: line.left + 1, right: line.right - 1, top: line.top + spare, bottom: line.bottom - spare };
      let isOnShow = true, scrolls = false, slides = false;
      for (let outer = holder; outer && isOnShow; outer = outer.parentElement) {
        const [style, edge] = measure(outer);
        if (style.overflowX === "visible" && style.overflowY === "visible") continue;
        const spillsAcross = box.left < edge.left || box.right > edge.right;
        const spillsDown = box.top < edge.top || box.bottom > edge.bottom;
        scrolls ||= /auto|scroll/.test(style.overflowY);
        slides ||= outer.matches(".book-moves");
        if ((spillsAcross && !slides) || (spillsDown && !scrolls)) found.add(`cut off: ${words}`);
        isOnShow &&= !spillsAcross && !spillsDown;
      }
      if (!isOnShow) continue;
      if (box.left < 0 || box.right > innerWidth || box.top + scrollY < 0) found.add(`off the screen: ${words}`);
      const control = holder.closest("button, a.button")?.getBoundingClientRect();
      const isPiece = holder.closest(".felt") && !holder.closest(".button, .vv-way, .vs-action");
      const spills = control && (box.left < control.left || box.right > control.right || box.top < control.top || box.bottom > control.bottom);
      if (spills && !isPiece) found.add(`larger than its button: ${words}`);
      // These lie on top by design, on a ground of their own.
      if (!holder.closest(".sticky, .bubble, .vs-callout, .ss-banner")) lines.push({ ...box, text, words });
    }
  }
  for (const [index, a] of lines.entries())
    for (const b of lines.slice(0, index))
      if (a.text !== b.text && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        found.add(`overlap: ${a.words} / ${b.words}`);
  return [...found];
}
