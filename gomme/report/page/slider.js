// The table at any k. The address keeps k. A copy of the table moves, and the one that stays is for paper.
const slider = byId("k");

if (slider) {
  const usual = document.querySelector("#table .results");
  const moving = usual.cloneNode(true);
  usual.classList.add("on-paper");
  moving.classList.add("on-screen");
  usual.before(moving);

  function showTable() {
    slider.value = new URLSearchParams(location.search).get("k")?.match(/^\d+$/)?.[0] ?? slider.defaultValue;
    moving.querySelector(".k").textContent = slider.value;
    for (const cell of all("[data-by-k]", moving)) {
      const figure = cell.dataset.byK.split(" ")[slider.value - 1];
      cell.firstChild.textContent = figure;
      cell.querySelector("i").style.width = `${100 * figure.replace(",", ".")}%`;
    }
  }

  slider.addEventListener("input", () => {
    history.replaceState(history.state, "", `?k=${slider.value}${location.hash}`);
    showTable();
  });
  addEventListener("popstate", showTable);
  byId("slider").hidden = false;
  showTable();
}
