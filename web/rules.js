// Each game's rules, as the build drew them. They open and close without Python.
// They are not modal, since that makes the browser restyle every piece on the table.

// Most visits never open them, so a game's are put into the page when first wanted.
let unplaced = {};

export function showRules(game) {
  document.getElementById("app").insertAdjacentHTML("afterend", unplaced[game] ?? "");
  delete unplaced[game];
  const rules = document.getElementById(`rules-${game}`);
  rules?.show();
  // Laying them all out is slow the first time, so the first frame has only their beginning.
  requestAnimationFrame(() => setTimeout(() => rules?.classList.add("whole")));
  return rules;
}

const closeRules = () => document.querySelector(".rules > [open]")?.close();

export function setRules(rules) {
  for (const placed of document.querySelectorAll("body > .rules")) placed.remove();
  unplaced = { ...rules };
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-rules]");
  if (!button) return;
  closeRules();
  if (button.dataset.rules) showRules(button.dataset.rules);
});
// A tap outside leaves the focus inside, from where the browser gives it back to the button.
addEventListener("mousedown", (event) => event.target.matches(".rules > .scrim") && event.preventDefault());
addEventListener("hashchange", closeRules, true);
addEventListener("keydown", ({ key }) => key === "Escape" && closeRules());
addEventListener("focusin", ({ target }) => target.closest?.("#app") && closeRules());
