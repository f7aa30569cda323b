// Draws a zone of a scene, in whichever way its cards lie.

import { back, describe, face } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const MOST_BACKS = 5;

export function zone(z, view) {
  const [shape, content] = arrange(z, view);
  const canLook = z.open && z.layout !== "pile" && z.owner !== view.seat && z.count > 0 && !view.picks.begun && !view.scene.calls;
  return frame(z, view, shape, content, canLook && { "data-action": "look", "data-value": z.id });
}

/** Puts a zone's name and its part in moves around its content. */
export function frame(z, { picks }, shape, content, attributes) {
  const top = z.layout === "pile" && z.cards.at(-1);
  const slots = { zone: z.title.text, count: z.count, card: top && describe(top) };
  return h(`div.zone.${shape}`, {
    role: "group",
    "aria-label": t(top ? "zone-with-top" : "zone", slots),
    "data-zone": z.id,
    "data-empty": z.count === 0,
    ...attributes,
    ...picks.attributes(`zone:${z.id}`),
  }, h("div.cards", {}, content), h("span.label", { "aria-hidden": "true" }, z.title.text));
}

export const card = (c, { game, picks }) => face(c, game, picks.attributes(`card:${c.id}`));

function arrange(z, view) {
  const spread = (cards) => cards.map((c) => card(c, view));
  // A card that has a part in some move is never left beneath another.
  const playable = (c) => view.scene.moves.some(({ picks }) => picks?.some((pick) => pick.card === c.id));

  if (z.count === 0) return [z.layout === "pile" ? "pile" : "row", h("span.card.space", {})];
  if (!z.open) return z.layout === "pile" ? ["pile", heap(z.count, back())] : ["fan", fan(z)];
  if (z.layout === "pile" && !z.cards.slice(0, -1).some(playable)) return ["pile", heap(z.count, spread(z.cards.slice(-1)))];
  if (z.layout !== "sets") return ["row", spread(z.cards)];
  const sets = [...new Set(z.cards.map(({ group }) => group))].map((id) => z.cards.filter(({ group }) => group === id));
  if (z.cards.some(playable)) return ["row", sets.map((set) => h("div.run", { "data-key": set[0].group }, spread(set)))];
  return ["sets", sets.map((set) => laid(set, view))];
}

function heap(count, top) {
  return h("div.heap", { "data-depth": Math.min(count, 3) }, top, count > 1 && h("span.count", {}, count));
}

function fan({ count, layout }) {
  return h("div.backs", { "data-laid": layout === "sets" },
    Array.from({ length: Math.min(count, MOST_BACKS) }, back), h("span.count", {}, count));
}

// A set goes by its head card if that is there, and in small print by its cards' caption.
function laid(set, { game }) {
  const head = set.find(({ id, group }) => id === group);
  const top = head ?? set.at(-1);
  const title = !head && top.caption?.text ? top.caption : top.title;
  return heap(set.length, face({ ...top, title }, game, { "aria-label": set.map((c) => c.title.text).join(", ") }));
}
