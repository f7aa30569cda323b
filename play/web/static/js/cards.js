// Draws the faces and backs of cards.

import { picture } from "./art.js";
import { h } from "./dom.js";

const PLAIN = "#4a4a58";
const INKS = [
  "#1f62b0", "#c0392b", "#0b7f86", "#b8650a", "#2f7d32", "#7b3fa0", "#b8326f", "#6d4c2f", "#28356e",
  "#77750f", "#7d1d2e", "#3f6f8f", "#a34a1c", "#14573f", "#5348b8", "#8f5a72", "#8a6a12", "#39464e",
];

/** Returns the ink for a face's colour, which counts from 1. */
export const ink = (colour) => (colour ? INKS[(colour - 1) % INKS.length] : PLAIN);

export function face(card, attributes = {}) {
  const title = card.title.text;
  const caption = card.caption?.text;
  const mark = card.mark && !caption?.startsWith(card.mark) && h("b.mark", {}, card.mark);
  // The title is set smaller if it has a long word, or needs two lines.
  const letters = Math.max(...title.split(/[ -]/).map((word) => word.length), Math.min(title.length, 13));
  return h("div.card.face", {
    role: "img",
    "aria-label": caption ? `${title}, ${caption}` : title,
    "data-card": card.id,
    "data-group": card.group,
    "data-kind": card.kind,
    style: `--ink: ${ink(card.colour)}; --letters: ${letters}`,
    ...attributes,
  },
    h("span.name", {}, title),
    picture(card),
    h("span.foot", {}, mark, h("span.caption", {}, caption)),
  );
}

export const back = () => h("div.card.back", {});
