// The page reads whole without this. It adds the filter, the query picker, and opening for print.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i").replace(/\s+/g, " ");

function filter() {
  const text = plain(byId("filter-text").value).trim();
  const verdict = byId("filter-verdict").value;
  for (const topic of all("article")) {
    const named = plain(topic.querySelector(".teaching").textContent).includes(text);
    const judged = !verdict || topic.dataset.verdict === verdict;
    const scenarios = all(".scenario", topic);
    for (const each of scenarios) {
      const fits = each.dataset.verdict === verdict || (judged && topic.dataset.verdict !== "failed") || !verdict;
      each.hidden = !(fits && (named || plain(each.textContent).includes(text)));
    }
    topic.hidden = !(named && judged) && scenarios.every((each) => each.hidden);
  }
  for (const section of all(".topics")) section.hidden = all("article", section).every((topic) => topic.hidden);
  const shown = all("article:not([hidden])").length;
  byId("filter-count").value = text || verdict ? `${shown} of ${all("article").length} shown` : "";
}

function pick(id) {
  byId("query").value = id;
  for (const query of all(".query")) Object.assign(query, { hidden: query.id !== id, open: true });
}

function reveal() {
  const target = byId(location.hash.slice(1));
  if (!target?.closest("[hidden]")) return;
  if (target.matches(".query")) {
    pick(target.id);
  } else {
    byId("filter").reset();
    filter();
  }
  target.scrollIntoView();
}

byId("filter").hidden = false;
byId("filter").addEventListener("input", filter);
byId("filter").addEventListener("submit", (event) => event.preventDefault());
byId("expand").addEventListener("click", ({ target }) => {
  const open = target.textContent === "Open all";
  for (const each of all(".scenario")) each.open = open;
  target.textContent = open ? "Close all" : "Open all";
});
if (byId("query")) {
  const select = byId("query");
  byId("picker").hidden = false;
  byId("explorer").classList.add("picked");
  select.addEventListener("change", () => pick(select.value));
  for (const button of all("[data-move]")) {
    const next = () => (select.selectedIndex + Number(button.dataset.move) + select.length) % select.length;
    button.addEventListener("click", () => pick(select.options[next()].value));
  }
  pick(select.value);
}
addEventListener("hashchange", reveal);
addEventListener("beforeprint", () => {
  const closed = all(".scenario:not([open])");
  for (const each of closed) each.open = true;
  addEventListener("afterprint", () => closed.forEach((each) => (each.open = false)), { once: true });
});
reveal();
