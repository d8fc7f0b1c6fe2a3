// Counts what a page could leave running. `leftovers()` is the same on each visit to a page.
const listeners = new Map();
const intervals = new Set();
const feeds = new Set();

function watch(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...values) {
    const result = original.apply(this ?? window, values);
    note(values, result);
    return result;
  };
}

for (const target of [window, document]) {
  watch(target, "addEventListener", ([type, listener, options]) => {
    if (options?.signal?.aborted) return;
    listeners.set(type, (listeners.get(type) ?? new Set()).add(listener));
    options?.signal?.addEventListener("abort", () => listeners.get(type).delete(listener));
  });
  watch(target, "removeEventListener", ([type, listener]) => listeners.get(type)?.delete(listener));
}
watch(window, "setInterval", (_, id) => intervals.add(id));
watch(window, "clearInterval", ([id]) => intervals.delete(id));
window.requests = [];
watch(Worker.prototype, "postMessage", ([{ type, feed, call }]) => {
  if (type === "open") feeds.add(feed);
  if (type === "close") feeds.delete(feed);
  if (type === "request") window.requests.push(call.path);
});

window.leftovers = () => ({
  listeners: [...listeners].flatMap(([type, all]) => [...all].map(() => type)).sort(),
  intervals: intervals.size,
  feeds: feeds.size,
  elements: [...document.body.children].map((each) => each.localName),
  sheets: [...document.styleSheets].map((each) => each.href).sort(),
});
