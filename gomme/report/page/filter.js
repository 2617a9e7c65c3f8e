// The filter. What is shown follows from its two controls alone.
const filter = byId("filter");
const wordsControl = byId("filter-text");
const verdictControl = byId("filter-verdict");

// Letter case, accents, the dotless ı and quotation marks make no difference to a match.
function plain(text) {
  const unaccented = text.normalize("NFD").replace(/\p{M}/gu, "");
  return unaccented.toLowerCase().replaceAll("ı", "i").replace(/['‘’ʼ"“”]/g, "");
}

// A rule's or a claim's own text: its title, words, code, chart and notes, without its scenarios.
function ownText(topic) {
  const copy = topic.cloneNode(true);
  for (const part of all(".scenario, .repeated, .rerun, a[href='#printing']", copy)) part.remove();
  return copy.textContent;
}

const topicTexts = new Map(all("article").map((topic) => [topic, ownText(topic)]));

const wantedWords = () => plain(wordsControl.value).split(/\s+/).filter(Boolean);
const shownEntries = () => all("article, .finding").filter((entry) => !entry.hidden);

// Every word must stand in the text, in any order.
function hasWords(text) {
  const searched = plain(text);
  return wantedWords().every((word) => searched.includes(word));
}

function hasVerdict(element) {
  return ["", element.dataset.verdict, element.dataset.grade].includes(verdictControl.value);
}

// A topic that matches shows its scenarios. One that does not is still shown for a scenario that does.
function filterTopic(topic, text) {
  const scenarios = all(".scenario", topic);
  const isWantedClaim = topic.closest("#claims") && hasVerdict(topic);
  for (const scenario of scenarios) {
    const isWanted = isWantedClaim || hasVerdict(scenario);
    scenario.hidden = !(isWanted && hasWords(`${text} ${scenario.textContent}`));
  }
  const matches = hasVerdict(topic) && hasWords(text);
  topic.hidden = !matches && scenarios.every((scenario) => scenario.hidden);
}

function worded(element, parts) {
  return element.dataset.text.replace(/{(\w+)}/g, (_, name) => parts[name]);
}

// The count stands beside the controls. Paper has no controls, so there a line says what was filtered.
function sayWhatIsShown() {
  const count = worded(byId("filter-count"), { some: shownEntries().length, all: all("article, .finding").length });
  const verdict = verdictControl.value && verdictControl.selectedOptions[0].text;
  const terms = [wordsControl.value.trim(), verdict].filter(Boolean).join(", ");
  byId("filter-count").value = terms && count;
  byId("filtered").textContent = terms && worded(byId("filtered"), { terms, count });
}

function applyFilter() {
  forgetMatches();
  for (const [topic, text] of topicTexts) filterTopic(topic, text);
  for (const finding of all(".finding")) finding.hidden = !(hasVerdict(finding) && hasWords(finding.textContent));
  for (const section of all(".topics")) section.hidden = all("article, .finding", section).every((entry) => entry.hidden);
  const isEmpty = !filter.hidden && shownEntries().length === 0;
  byId("no-match").hidden = !isEmpty;
  for (const other of all("main > section:not(.topics)")) other.hidden = isEmpty;
  for (const entry of shownEntries()) showMatches(entry, wantedWords());
  sayWhatIsShown();
}

// A title that has the words comes first, and then prose. A word that only lies inside another counts last.
function bestMatch() {
  const begins = (text) => wantedWords().every((word) => ` ${plain(text).replace(/[\s(]/g, " ")}`.includes(` ${word}`));
  const having = (selector) => shownEntries().flatMap((entry) => all(selector, entry)).find((it) => begins(it.textContent));
  const hasHighlight = (entry) => entry.querySelector("mark.match");
  return having("h3") ?? having(".teaching > p:not([class])") ?? shownEntries().find(hasHighlight) ?? shownEntries()[0];
}

function scrollToBestMatch() {
  const best = bestMatch() ?? byId("filtered-from");
  const entry = best.closest("article") ?? best;
  if (!isInView(entry)) entry.scrollIntoView();
  const match = all("mark.match", best).find((it) => it.checkVisibility());
  if (match && !isInView(match)) match.scrollIntoView({ block: "center" });
}

filter.hidden = all("article, .finding").length === 0;
filter.addEventListener("submit", (event) => event.preventDefault());
filter.addEventListener("input", () => {
  applyFilter();
  scrollToBestMatch();
});
