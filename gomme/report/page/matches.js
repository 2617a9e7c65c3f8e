// Shows where the filter's words stand: it highlights them, and opens the folds that hide them.
const MOST_HIGHLIGHTS = 40;
let openedByFilter = [];

function forgetMatches() {
  for (const match of all("mark.match")) {
    const parent = match.parentNode;
    match.replaceWith(match.textContent);
    parent.normalize();
  }
  for (const fold of openedByFilter) fold.open = false;
  openedByFilter = [];
}

// Highlights a word's first place in a piece of text, and returns the text that follows.
function highlight(text, word) {
  if (!plain(text.data).includes(word)) return null;
  const places = text.data.split("").flatMap((letter, place) => Array(plain(letter).length).fill(place));
  const at = text.data.split("").map(plain).join("").indexOf(word);
  if (at < 0) return null;
  const found = text.splitText(places[at]);
  const rest = found.splitText(places[at + word.length - 1] + 1 - places[at]);
  const match = Object.assign(document.createElement("mark"), { className: "match" });
  found.replaceWith(match);
  match.append(found);
  return rest;
}

function showMatches(entry, words) {
  for (const word of words) {
    const walker = document.createTreeWalker(entry, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    let left = MOST_HIGHLIGHTS;
    for (let text of texts.filter((it) => !it.parentNode.closest("[hidden], svg, mark.match, .repeated, .rerun"))) {
      while (left > 0 && (text = highlight(text, word))) left -= 1;
    }
  }
  const matches = all("mark.match", entry);
  if (matches.length > 0 && !matches.some((match) => match.checkVisibility())) {
    const fold = matches[0].closest("details");
    if (fold && !fold.open) openedByFilter.push(Object.assign(fold, { open: true }));
  }
}
