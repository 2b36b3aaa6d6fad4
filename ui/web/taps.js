// A second tap is not meant for whatever the first one brings up. So for a moment after any tap
// or key, nothing is sent by a control that is newly drawn, or by another tap in the same place.
// Tapping something else that was already there is never held up.
window.tapPause ??= 350;
const SENDS = "[data-sends], form button";
const NEAR = 24;
const glance = () => tapPause * 0.4;
let last = { at: -Infinity };

const pauseLeft = (now) => last.at + tapPause - now;

function hold(control, time) {
  if (time <= 0) return;
  control.ariaDisabled = "true";
  setTimeout(() => (control.ariaDisabled = null), time);
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", (event) => {
  const control = event.target.closest(SENDS);
  const { timeStamp: at, clientX: x, clientY: y, detail: isPointed } = event;
  const isAgain = isPointed && pauseLeft(at) > 0 && Math.hypot(x - last.x, y - last.y) < NEAR;
  if (control && (control.ariaDisabled || isAgain)) return ignore(event);
  last = isPointed ? { at, x, y } : { at, key: last.key };
  if (control) hold(control, tapPause);
}, true);

addEventListener("keydown", (event) => {
  const { timeStamp: at, key, target } = event;
  const isText = target.matches("input, select") ? key !== "Enter" : target.matches("textarea");
  if (isText || !/^(Enter| |\d)$/.test(key)) return (last.key = undefined);
  if (key === " " && !target.matches(SENDS)) return;
  if (event.repeat || (key === last.key && pauseLeft(at) > 0)) return ignore(event);
  if (!target.ariaDisabled) last = { at, key };
}, true);

// However late a panel comes, nobody answers it sooner than they could have seen it.
new MutationObserver((changes) => {
  const time = Math.max(pauseLeft(performance.now()), glance());
  for (const added of changes.flatMap((change) => [...change.addedNodes])) {
    if (added.matches?.(SENDS)) hold(added, time);
    added.querySelectorAll?.(SENDS).forEach((control) => hold(control, time));
  }
}).observe(document.documentElement, { childList: true, subtree: true });
