// Draws a zone of a scene, in whichever way its cards lie.

import { back, face, ink } from "./cards.js";
import { h } from "./dom.js";

const MOST_BACKS = 6;

export function zone(z, selection, groups = []) {
  const card = (c) => face(c, selection.attributes({ card: c.id }));
  const [shape, content] = arrange(z, card, groups, selection);
  return h(`div.zone.${shape}`, {
    role: "group",
    "aria-label": describe(z),
    "data-zone": z.id,
    "data-size": z.count > 18 ? "huge" : z.count > 8 ? "large" : null,
    "data-empty": z.count === 0,
    ...selection.attributes({ zone: z.id }),
  }, h("div.cards", {}, content), h("span.label", {}, z.title.text));
}

function describe(z) {
  const top = z.layout === "pile" && z.cards.at(-1);
  return `${z.title.text}, ${z.count} ${z.count === 1 ? "card" : "cards"}${top ? `, ${top.title.text} on top` : ""}`;
}

function arrange(z, card, groups, selection) {
  if (z.layout === "pile") return ["pile", heap(z.count, z.open ? z.cards.slice(-1).map(card) : back())];
  if (!z.open && z.layout === "sets") return ["sets", heap(z.count, back())];
  if (!z.open) return ["fan", fan(z.count)];
  if (z.layout === "sets" && groups.length === 0) return ["sets", sets(z.cards, card)];
  if (groups.some((group) => z.cards.some((c) => c.group === group.id))) {
    return ["columns", columns(z.cards, groups, card, selection)];
  }
  return ["row", z.cards.map(card)];
}

function heap(count, top) {
  if (count === 0) return h("div.card.space", {});
  return h("div.heap", { "data-depth": Math.min(count, 3) }, top, count > 1 && h("span.count", {}, count));
}

function fan(count) {
  return count > 0 && [Array.from({ length: Math.min(count, MOST_BACKS) }, back), h("span.count", {}, count)];
}

function sets(cards, card) {
  return [...new Set(cards.map((c) => c.group))].map((group) => {
    const set = cards.filter((c) => c.group === group);
    const top = set.find((c) => c.id === group) ?? set.at(-1);
    const title = set.map((c) => c.title.text).join(", ");
    return h("div.set", { role: "group", "aria-label": title, title }, heap(set.length, card(top)));
  });
}

// One column for each set begun: the cards held, and below them those still wanted.
function columns(cards, groups, card, selection) {
  const loose = cards.filter((c) => !groups.some((group) => group.id === c.group));
  const column = (group) => {
    const held = cards.filter((c) => c.group === group.id);
    const wanted = (c) => h("div.wanted", { "aria-label": `${c.title.text}, missing`, ...selection.attributes({ card: c.id }) }, c.title.text);
    return h("div.column", { role: "group", "aria-label": group.title.text, "data-key": group.id, style: `--ink: ${ink(held[0]?.colour)}` },
      h("span.progress", {}, h("span", {}, group.title.text), h("b", {}, `${held.length}/${held.length + group.missing.length}`)),
      h("div.cascade", {}, held.map(card)),
      group.missing.map(wanted));
  };
  return [groups.map(column), loose.map(card)];
}
