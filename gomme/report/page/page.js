// The page reads whole without this. It adds the filter, the query picker, and opening for print.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i").replace(/\s+/g, " ");
const worded = (element, parts) => element.dataset.text.replace(/{(\w+)}/g, (_, name) => parts[name]);
const controls = all("#filter-text, #filter-verdict, #query");
const [words, verdicts, picker] = controls;

// What is shown follows from the controls alone.
function show() {
  const [text, verdict] = [plain(words.value).trim(), verdicts.value];
  for (const topic of all("article")) {
    const named = plain(topic.querySelector(".teaching").textContent).includes(text);
    const judged = !verdict || topic.dataset.verdict === verdict;
    const scenarios = all(".scenario", topic);
    for (const each of scenarios) {
      const fits = !verdict || each.dataset.verdict === verdict || (judged && topic.closest("#claims"));
      each.hidden = !(fits && (named || plain(each.textContent).includes(text)));
    }
    topic.classList.toggle("named", named && judged);
    topic.hidden = !(named && judged) && scenarios.every((each) => each.hidden);
  }
  for (const section of all(".topics")) section.hidden = all("article", section).every((topic) => topic.hidden);
  const count = worded(byId("filter-count"), { some: all("article:not([hidden])").length, all: all("article").length });
  const terms = [words.value.trim(), verdict && verdicts.selectedOptions[0].text].filter(Boolean).join(", ");
  byId("filter-count").value = terms && count;
  byId("filtered").textContent = terms && worded(byId("filtered"), { terms, count });
  for (const query of all(".query")) Object.assign(query, { hidden: query.id !== picker.value, open: true });
}

// Each entry in the browser's history keeps its own view, for Back, Forward and reload.
function remember() {
  const open = all(".scenario").map((each) => each.open);
  history.replaceState({ values: controls.map((each) => each.value), open, y: scrollY }, "");
}

function arrive() {
  const [view, target] = [history.state, byId(location.hash.slice(1))];
  if (view) {
    controls.forEach((each, place) => (each.value = view.values[place] || (each === picker ? each.value : "")));
    all(".scenario").forEach((each, place) => (each.open ||= view.open[place]));
  } else if (target?.matches(".query")) {
    picker.value = target.id;
  } else if (target?.closest("[hidden]")) {
    byId("filter").reset();
  }
  show();
  view ? scrollTo(0, view.y) : target?.scrollIntoView();
  remember();
}

byId("filter").hidden = false;
byId("filter").addEventListener("submit", (event) => event.preventDefault());
byId("filter").addEventListener("input", () => {
  show();
  const first = document.querySelector("article.named:not([hidden]), article:not([hidden]) .scenario:not([hidden])") ?? byId("filtered-from");
  const { top } = first.getBoundingClientRect();
  if (top < 0 || top > innerHeight - 100) first.scrollIntoView();
});
byId("expand").addEventListener("click", ({ target }) => {
  const open = target.classList.toggle("opened");
  for (const each of all(".scenario")) each.open = open;
  [target.textContent, target.dataset.other] = [target.dataset.other, target.textContent];
});
if (picker) {
  byId("picker").hidden = false;
  byId("explorer").classList.add("picked");
  picker.addEventListener("input", show);
  for (const button of all("[data-move]")) {
    button.addEventListener("click", () => {
      picker.selectedIndex = (picker.selectedIndex + Number(button.dataset.move) + picker.length) % picker.length;
      show();
    });
  }
}
addEventListener("beforeprint", () => {
  const closed = all(".scenario:not([open])");
  for (const each of closed) each.open = true;
  addEventListener("afterprint", () => closed.forEach((each) => (each.open = false)), { once: true });
});
for (const event of ["input", "click", "scrollend", "beforeunload"]) addEventListener(event, remember);
addEventListener("popstate", arrive);
history.scrollRestoration = "manual";
arrive();
