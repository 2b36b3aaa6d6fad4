// The keyboard: "/" finds, as does typing a name; a digit takes an option; Enter, the suggestion.
const isTyping = () => document.activeElement.matches("input:not([type=checkbox]), textarea, select");
const nameOf = (element) => element.name || element.ariaLabel || element.textContent;
const shown = (selector) => [...document.querySelectorAll(selector)].find((each) => each.offsetParent);
let lastFocused = "";

addEventListener("focusin", (event) => (lastFocused = nameOf(event.target)));
addEventListener("keydown", (event) => {
  if (isTyping() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") {
    event.preventDefault();
    shown(".finder input")?.focus();
  } else if (/^[\d=]$/.test(event.key)) {
    shown("[data-digits]")?.focus();
    if (!event.repeat) shown(`[data-key="${event.key}"]`)?.click();
  } else if (/^(\S|Dead|Process)$/u.test(event.key)) {
    shown(".finder input, [data-typing]")?.focus();
  }
});

// A redrawn panel has new elements. Focus goes to a new suggestion, or back where it was.
const offered = new WeakSet();
new MutationObserver(() => {
  const first = shown("[data-first]");
  const isNew = first && !offered.has(first);
  if (isNew) offered.add(first);
  const active = document.activeElement;
  if (isNew && !(isTyping() && active.value)) {
    first.focus({ preventScroll: true });
  } else if (active === document.body && lastFocused) {
    const controls = [...document.querySelectorAll("button, select, input[type=checkbox]")];
    controls.find((each) => nameOf(each) === lastFocused)?.focus({ preventScroll: true });
  }
}).observe(document.documentElement, { childList: true, subtree: true });

// A story is read from the start of the latest move, however much came of it.
new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  const told = [...document.querySelectorAll(".told")].filter((line) => added.includes(line));
  for (const { target } of changes.filter((change) => change.target.matches?.(".turn"))) {
    target.scrollTop = 0;
    if (target.matches(".solo *") && target.getBoundingClientRect().top < 0) target.scrollIntoView();
  }
  (told.findLast((line) => line.matches(".told-choice")) ?? told[0])?.scrollIntoView();
  // On a phone, a scene begins above the form that started it.
  const redrawn = changes.filter((change) => change.removedNodes.length).map((change) => change.target);
  const begun = added.find((node) => node.matches?.(".stage .turn > header") && !redrawn.includes(node.parentNode));
  if (begun && matchMedia("(max-width: 900px)").matches) begun.closest(".stage").scrollIntoView({ block: "nearest" });
  added.find((node) => node.matches?.("form > .refusal, [aria-label=Ask] form, .side [role=status] > :last-child"))?.scrollIntoView({ block: "nearest" });
}).observe(document.documentElement, { childList: true, subtree: true });

// The GM's link may be lent out, so only a tab that has been at the list of campaigns is led back.
new MutationObserver(() => {
  if (document.querySelector(".campaigns")) sessionStorage.setItem("campaigns", location.pathname);
  const list = sessionStorage.getItem("campaigns");
  if (list) document.querySelector("a.home:not([href])")?.setAttribute("href", list);
}).observe(document.documentElement, { childList: true, subtree: true });

addEventListener("click", ({ target }) => {
  if (target.matches(".pages button")) target.closest(".body").scrollTop = 0;
});

// The clipboard's own API is closed to a page that comes over plain HTTP, as on a table's network.
addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copies]")) return;
  getSelection().selectAllChildren(target.closest(".link").querySelector("a"));
  target.dataset.copies = document.execCommand("copy") ? "done" : "";
  setTimeout(() => (target.dataset.copies = ""), 2000);
});
