// What is typed in a form with `data-keep` outlives a redraw, a look at someone else, and a reload.
const kept = JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}");
const restored = new WeakSet();
const forms = () => [...document.querySelectorAll("form[data-keep]")];
const asDrawn = (field) =>
  field.options ? ([...field.options].find((each) => each.defaultSelected) ?? field.options[0]).value : field.defaultValue;
let typingIn;

function markUnsaved() {
  for (const each of document.querySelectorAll("[data-keep]")) {
    each.toggleAttribute("data-unsaved", each.dataset.keep in kept);
  }
}

function store() {
  sessionStorage.setItem(location.pathname, JSON.stringify(kept));
  markUnsaved();
}

function restore(form) {
  restored.add(form);
  for (const [name, value] of Object.entries(kept[form.dataset.keep] ?? {})) {
    const field = form.elements.namedItem(name);
    if (field) field.value = value;
  }
  if (typingIn?.keep === form.dataset.keep && !typingIn.field.isConnected) {
    const { name, selectionStart, selectionEnd } = typingIn.field;
    const field = form.elements.namedItem(name);
    field?.focus({ preventScroll: true });
    if (selectionStart != null) field?.setSelectionRange(selectionStart, selectionEnd);
  }
}

window.typedUnder = (keep) => kept[keep] ?? {};
window.keepTyped = (keep, typed) => {
  if (Object.keys(typed).length) kept[keep] = typed;
  else delete kept[keep];
  store();
};
window.forgetTyped = (keep) => {
  delete kept[keep];
  forms().find((form) => form.dataset.keep === keep)?.reset();
  store();
};

addEventListener("input", ({ target }) => {
  const keep = target.form?.dataset.keep;
  if (!keep) return;
  kept[keep] = { ...kept[keep], [target.name]: target.value };
  if (target.value === asDrawn(target)) delete kept[keep][target.name];
  if (!Object.keys(kept[keep]).length) delete kept[keep];
  store();
});
addEventListener("focusin", ({ target }) => (typingIn = { field: target, keep: target.form?.dataset.keep }));
addEventListener("beforeunload", (event) => {
  if (Object.keys(kept).some((keep) => keep.startsWith("sheet "))) event.preventDefault();
});
new MutationObserver(() => {
  for (const form of forms()) if (!restored.has(form)) restore(form);
  markUnsaved();
}).observe(document.documentElement, { childList: true, subtree: true });
