// Each game's rules, as the build drew them. They open and close without Python.
// They are not modal, since that makes the browser restyle every piece on the table.

// Most visits never open them, so they are put into the page when first wanted.
let unplaced = "";

export function rulesOf(game) {
  document.getElementById("app").insertAdjacentHTML("afterend", unplaced);
  unplaced = "";
  return document.getElementById(`rules-${game}`);
}

const closeRules = () => document.querySelector(".rules > [open]")?.close();

export function setRules(rules) {
  document.querySelector("body > .rules")?.remove();
  unplaced = rules;
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-rules]");
  if (!button) return;
  closeRules();
  rulesOf(button.dataset.rules)?.show();
});
// A tap outside leaves the focus inside, from where the browser gives it back to the button.
addEventListener("mousedown", (event) => event.target.matches(".rules > .scrim") && event.preventDefault());
addEventListener("hashchange", closeRules, true);
addEventListener("keydown", ({ key }) => key === "Escape" && closeRules());
addEventListener("focusin", ({ target }) => target.closest?.("#app") && closeRules());
