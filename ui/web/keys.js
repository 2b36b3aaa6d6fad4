// The keyboard: "/" finds, a digit takes an option, and Enter takes whatever is suggested.
const isTyping = () => document.activeElement.matches("input:not([type=checkbox]), textarea, select");
const nameOf = (element) => element.name || element.ariaLabel || element.textContent;
let lastFocused = "";

addEventListener("focusin", (event) => (lastFocused = nameOf(event.target)));
addEventListener("keydown", (event) => {
  if (isTyping() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") {
    event.preventDefault();
    document.querySelector(".finder input")?.focus();
  } else if (/^[\d=]$/.test(event.key)) {
    document.querySelector("[data-digits]")?.focus();
    if (!event.repeat) document.querySelector(`[data-key="${event.key}"]`)?.click();
  }
});

// A redrawn panel has new elements. Focus goes to a new suggestion, or back where it was.
const offered = new WeakSet();
new MutationObserver(() => {
  const first = document.querySelector("[data-first]");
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
