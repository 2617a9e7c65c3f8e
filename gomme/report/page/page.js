// The page reads whole without its scripts. This one holds what the others share.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);

// Whether an element begins in the part of the window that can be read: below the filter, once that sticks.
function isInView(element) {
  const bar = byId("filter").getBoundingClientRect();
  const { top } = element.getBoundingClientRect();
  return top >= (bar.top < 1 ? bar.bottom : 0) && top < innerHeight - 100;
}
