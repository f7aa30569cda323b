// The end of a game: who won, the scores, and a rematch.

import { avatar, NOBODY } from "./board.js";
import { ink } from "./cards.js";
import { picture } from "./art.js";
import { h } from "./dom.js";
import { openDialog } from "./overlays.js";

export function showEnding({ scene, players }) {
  const ranked = players.map((_, seat) => seat).sort((a, b) => scene.scores[b] - scene.scores[a]);
  const row = (seat) => h("li", { "data-winner": scene.winners.includes(seat) },
    avatar(players[seat].name, seat), h("b", {}, players[seat].name), h("span.score", {}, scene.scores[seat]));
  openDialog(scene.prompt.text,
    h("div.ending", {},
      confetti(),
      picture({ kind: "trophy" }),
      h("ol.standings", {}, ranked.map(row)),
      h("div.buttons", {},
        scene.seat !== NOBODY && h("button.primary", { "data-action": "rematch", autofocus: true }, "Rematch"),
        h("a.button", { href: "/" }, "Another game"))));
}

function confetti() {
  const scrap = (_, i) => h("i", { style: `--ink: ${ink(1 + (i % 7))}; --x: ${Math.random()}; --wait: ${Math.random()}` });
  return h("div.confetti", { "aria-hidden": "true" }, Array.from({ length: 40 }, scrap));
}
