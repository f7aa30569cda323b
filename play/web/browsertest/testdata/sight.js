// Returns all that a player could not see or read without scrolling, in the dialog or else at the table.
() => {
  const SMALLEST_TEXT_PX = 10;
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".room");
  const drawn = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (element) => `${element.className || element.localName} "${element.ariaLabel ?? element.textContent}"`;
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const faults = [];

  for (const element of drawn(".card, .plate, .score, .wanted, .prompt, .note, h1, h2, li, button, .button, input")) {
    const frames = [new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight)];
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible") frames.push(outer.getBoundingClientRect());
    }
    if (!frames.every((frame) => within(element.getBoundingClientRect(), frame))) faults.push(`${name(element)} is out of sight`);
  }
  for (const element of drawn(".title, .who, .wanted, .progress, .call, .badge, .prompt, h1, button")) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} is cut short`);
    if (parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT_PX) faults.push(`${name(element)} is too small to read`);
  }
  if (document.activeElement === document.body) faults.push("the focus has fallen to the body");
  return faults;
}
