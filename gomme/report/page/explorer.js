// The query explorer shows one query at a time, and keeps it in the address, so that it can be shared.
const picker = byId("query");

function showQuery(id) {
  picker.value = id;
  for (const query of all(".query")) {
    query.hidden = query.id !== id;
    query.open = true;
  }
}

function pickQuery(id) {
  showQuery(id);
  history.replaceState(history.state, "", `#${id}`);
}

if (picker) {
  byId("picker").hidden = false;
  byId("explorer").classList.add("picked");
  showQuery(picker.value);
  picker.addEventListener("input", () => pickQuery(picker.value));
  for (const button of all("[data-move]")) {
    button.addEventListener("click", () => {
      const place = (picker.selectedIndex + Number(button.dataset.move) + picker.length) % picker.length;
      pickQuery(picker.options[place].value);
    });
  }
}
