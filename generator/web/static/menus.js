// A menu is a fold that closes when it has been used or left.

const openMenus = () => [...document.querySelectorAll(".menu[open]")];

function closeMenus(unlessHolding) {
  for (const menu of openMenus()) {
    if (menu.contains(unlessHolding)) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}

addEventListener("click", ({ target }) => {
  // A download is started by a click of our own, on a link outside the page.
  if (target.isConnected) closeMenus(target.closest(".panel :is(a, button:not(.cross))") ? null : target);
});
addEventListener("focusin", ({ target }) => {
  // A press on a menu's words gives the focus to what holds the menu, and the click is yet to come.
  if (!openMenus().some((menu) => target.contains(menu))) closeMenus(target);
});
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));
// On a phone, a menu may open below the screen's edge.
function revealPanel({ target }) {
  if (target.matches(".menu[open]")) target.querySelector(".panel").scrollIntoView({ block: "nearest" });
}
addEventListener("toggle", revealPanel, true);
