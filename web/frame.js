// Tells the post around an embed how tall the embed's contents are. embed.js listens.

const SETTLE_MS = 150;

// A table fills its frame, so it is measured while it does not: the answer then owes nothing
// to the frame's present height, and resizing the frame cannot change it.
function contentHeight(app) {
  const root = document.documentElement;
  root.toggleAttribute("data-measuring", true);
  const height = Math.ceil(app.getBoundingClientRect().height);
  root.toggleAttribute("data-measuring", false);
  return height;
}

export function reportHeight() {
  const app = document.getElementById("app");
  let timer, reported;
  function report() {
    timer = null;
    const height = contentHeight(app);
    if (height !== reported) parent.postMessage({ flipsideHeight: (reported = height) }, "*");
  }
  const reportSoon = () => (timer ??= setTimeout(report, SETTLE_MS));
  new MutationObserver(reportSoon).observe(app, { childList: true, subtree: true });
  addEventListener("resize", reportSoon);
  report();
}
