// Returns a point at which a press reaches the first element drawn that matches, or null.
(selector) => {
  const target = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility({ visibilityProperty: true }));
  if (!target) return null;
  target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  // The top is all that shows of a card beneath another.
  const points = [box.height / 2, 8].map((down) => ({ x: box.x + box.width / 2, y: box.y + down }));
  return points.find(({ x, y }) => target.contains(document.elementFromPoint(x, y))) ?? null;
}
