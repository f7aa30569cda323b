// Makes a double press one action. The first press may put something else under
// the finger or the focus, so the second is known by its time and its place.

const DOUBLE_MS = 450;
const SAME_PLACE_PX = 24;

export function ignoreDoublePresses() {
  let click = { timeStamp: -Infinity };
  let key = { timeStamp: -Infinity };
  const soonAfter = (last, event) => event.timeStamp - last.timeStamp < DOUBLE_MS;

  addEventListener("click", (event) => {
    // A click without a count comes from a key, and the fields of a form have their own ways.
    if (event.detail === 0 || event.target.closest("input, textarea, select, label")) return;
    const near = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY) < SAME_PLACE_PX;
    if (near && soonAfter(click, event)) swallow(event);
    else click = event;
  }, { capture: true });

  addEventListener("keydown", (event) => {
    if (isPress(event) && (event.repeat || (event.code === key.code && soonAfter(key, event)))) swallow(event);
    else key = event;
  }, { capture: true });
}

function isPress({ key, target }) {
  if (target.matches("textarea, select")) return false;
  return key === "Enter" || (!target.matches("input") && (key.length === 1 || key === "Backspace"));
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
