// The reader's place. Each entry in the browser's history keeps its own view, for Back, Forward and reload.
// It holds an element and how far down the window that stood, since the page's height changes with its width.
const blocks = all("main :is(h1, h2, h3, h4, p, li, tr, dt, summary, pre, figure)");

function remember() {
  const block = blocks.findIndex((it) => it.checkVisibility() && it.getBoundingClientRect().top >= 0);
  const view = {
    words: wordsControl.value,
    verdict: verdictControl.value,
    query: picker?.value,
    open: folds.map((fold) => fold.open),
    place: scrollY > 0 && block >= 0 ? { block, top: blocks[block].getBoundingClientRect().top } : null,
  };
  history.replaceState(view, "");
}

// Browsers limit how often history may be written, and "Open all" toggles hundreds of folds.
let pending;
function rememberSoon() {
  clearTimeout(pending);
  pending = setTimeout(remember);
}

function restore(view) {
  wordsControl.value = view.words ?? "";
  verdictControl.value = view.verdict ?? "";
  applyFilter();
  if (picker && byId(view.query)) showQuery(view.query);
  folds.forEach((fold, place) => (fold.open = view.open[place] ?? fold.open));
  returnTo(view.place);
  if (view.place) tabFromView();
}

function returnTo(place) {
  if (place) scrollBy(0, blocks[place.block]?.getBoundingClientRect().top - place.top);
  else scrollTo(0, 0);
}

// A link shows its target, whatever hid it.
function goTo(target) {
  if (target.matches(".query")) showQuery(target.id);
  if (target.closest("[hidden]")) {
    filter.reset();
    applyFilter();
  }
  target.scrollIntoView();
  tabFrom(target);
}

// The next Tab goes on from this element.
function tabFrom(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function tabFromView() {
  const first = blocks.find((block) => block.checkVisibility() && isInView(block));
  if (first) tabFrom(first);
}

function arrive() {
  const target = byId(location.hash.slice(1));
  if (history.state) restore(history.state);
  else if (target) goTo(target);
  remember();
}

// The browser makes no new entry for a link to the address that is already shown.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link?.hash === location.hash && !opensElsewhere) {
    event.preventDefault();
    goTo(byId(link.hash.slice(1)));
  }
  remember();
});

// The filter follows the reader down the page, so Tab leaves it for what is being read.
filter.addEventListener("keydown", (event) => {
  const last = expand.hidden ? verdictControl : expand;
  const isStuck = filter.getBoundingClientRect().top < 1;
  if (event.key === "Tab" && !event.shiftKey && event.target === last && isStuck) tabFromView();
});

for (const event of ["input", "scrollend", "beforeunload"]) addEventListener(event, remember);
addEventListener("toggle", rememberSoon, { capture: true });
addEventListener("popstate", arrive);
history.scrollRestoration = "manual";
applyFilter();

// Firefox scrolls to the address's target once the page has loaded, even after a reload. This comes after that.
const leftAt = history.state?.place;
if (leftAt !== undefined) addEventListener("load", () => setTimeout(() => returnTo(leftAt)));
arrive();
