// "Open all", and opening the folds for the printer. The explorer's folds are the picker's to open.
const folds = all("details:not(.query)");
const expand = byId("expand");
const areAllOpen = () => folds.every((fold) => fold.open);

function labelExpand() {
  expand.textContent = areAllOpen() ? expand.dataset.close : expand.dataset.open;
}

expand.hidden = folds.length === 0;
expand.addEventListener("click", () => {
  const open = !areAllOpen();
  for (const fold of folds) fold.open = open;
  labelExpand();
});
addEventListener("toggle", labelExpand, { capture: true });

addEventListener("beforeprint", () => {
  const closed = folds.filter((fold) => !fold.open && !fold.matches(".repeated"));
  for (const fold of closed) fold.open = true;
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
