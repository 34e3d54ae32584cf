// Visits each stop in one language, and looks for trouble after every tap and move.
// It runs in the page, since a thousand round trips from the test would take minutes.
async ({ language, values, stops }, troubleOnShow) => {
  const found = {};
  let moves = 0;
  const one = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resume) => setTimeout(resume));
  const until = (selector) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No ${selector} at ${location.hash}`)), 60_000);
      const check = () => {
        if (!one(selector)) return;
        clearTimeout(timer);
        changes.disconnect();
        resolve();
      };
      const changes = new MutationObserver(check);
      changes.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  const look = () => {
    for (const trouble of troubleOnShow()) found[trouble] ??= location.hash.slice(0, 24);
  };
  const tap = async (element) => {
    element.click();
    await pause();
    look();
  };
  const scripts = {
    async play() {
      while (!one(".result")) {
        const field = one("[data-move-input]");
        const { options } = field.list;
        const made = one("[data-table]").dataset.moves;
        field.value = options[(moves++ * 7) % options.length].value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        await until(`[data-awaiting]:not([data-moves="${made}"]), .result`);
        look();
      }
    },
    async learn() {
      for (let taps = 0; one(".lesson progress").position < 1; taps++) {
        if (taps > 99) throw new Error(`The tutorial is stuck at ${location.hash}`);
        await tap(one(".lesson button") ?? one("[data-suggested]"));
      }
    },
  };

  localStorage.clear();
  Object.assign(localStorage, values);
  dispatchEvent(new StorageEvent("storage", { storageArea: localStorage }));
  for (const [number, [fragment, sign, steps]] of stops.entries()) {
    await new Promise((opened) => {
      addEventListener("hashchange", opened, { once: true });
      location.hash = `${fragment}&lang=${language}&speed=instant&stop=${number}`;
    });
    await until(`html[lang=${language}] ${sign}`);
    look();
    for (const step of steps) await (scripts[step]?.() ?? (one(step) && tap(one(step))));
  }
  return [found, moves];
}
