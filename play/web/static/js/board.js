// Draws the table from a scene: the other players, the middle, and the viewer's own place.

import { ink } from "./cards.js";
import { h } from "./dom.js";
import { zone } from "./zones.js";

export const NOBODY = -1;

/** The keys that make a scene's calls, in order. */
export const CALL_KEYS = [..."1234567890-"];

export function board(view) {
  const { scene, players, selection, story } = view;
  const clockwise = players.map((_, i) => (scene.seat + 1 + i) % players.length);
  const others = clockwise.filter((seat) => seat !== scene.seat);
  return h("main.felt.board", { "data-moves": view.moves, "data-crowd": others.length > 5, "data-race": Boolean(scene.calls) },
    h("div.others", {}, others.map((seat) => place(view, seat))),
    h("div.middle", {},
      scene.zones.filter((z) => z.owner === NOBODY).map((z) => zone(z, selection)),
      h("div.news", {},
        h("div.notes", {}, scene.notes?.map((note) => h("span.note", {}, note.text))),
        story.slice(-3).map(line))),
    scene.seat !== NOBODY && place(view, scene.seat),
    controls(view));
}

export function line({ key, seat, text, spoken }) {
  return h(spoken ? "p.line.spoken" : "p.line", { "data-key": key, style: `--ink: ${ink(seat + 1)}` }, text);
}

export function avatar(name, seat) {
  return h("span.avatar", { "aria-hidden": "true", style: `--ink: ${ink(seat + 1)}` }, [...name][0]?.toUpperCase());
}

function place({ scene, players, selection }, seat) {
  const { name, bot } = players[seat];
  const mine = seat === scene.seat;
  const badges = scene.badges?.filter((badge) => badge.seat === seat) ?? [];
  const own = (z) => zone(z, selection, mine && z.id.startsWith("hand") ? scene.groups : []);
  return h(mine ? "section.place.mine" : "section.place", {
    "aria-label": name,
    "aria-current": scene.turn === seat && "true",
    "data-key": seat,
  },
    h("div.player", {},
      h("div.plate", selection.attributes({ seat }),
        avatar(name, seat),
        h("span.who", {}, h("b", {}, name), h("small", {}, [mine && "you", bot && `${bot} bot`].filter(Boolean).join(", "))),
        h("span.score", { title: "Score" }, scene.scores[seat])),
      badges.map((badge) => h("span.badge", {}, badge.text.text))),
    h("div.zones", {}, scene.zones.filter((z) => z.owner === seat).map(own)));
}

function controls({ scene, selection, locked, story, moves }) {
  const remark = selection.buttons.find((move) => move.remark)?.remark;
  const heard = story.findLast((told) => told.spoken && told.move === moves);
  const button = (move) => h("button.primary", { "data-move": move.text }, move.label.text);
  const call = (move, i) => h("button.call", {
    "data-move": move.text,
    "aria-disabled": locked && "true",
    "aria-keyshortcuts": CALL_KEYS[i],
    style: `--ink: ${ink(i + 1)}`,
  }, CALL_KEYS[i] && h("kbd", { "aria-hidden": "true" }, CALL_KEYS[i]), move.label.text);
  return h("div.controls", { "data-active": scene.moves.length > 0 },
    heard && h("p.heard", {}, heard.text),
    h("p.prompt", { role: "status" }, scene.prompt.text),
    remark && h("div.remark", {},
      h("input", { id: "remark", maxlength: 280, autocomplete: "off", "aria-label": "What you say", placeholder: "Type it here, or say it aloud" }),
      h("button", { "data-action": "suggest" }, "Help me")),
    h("div.buttons", {},
      selection.buttons.map(button),
      selection.begun && h("button", { "data-action": "cancel" }, "Cancel"),
      scene.over && h("button.primary", { "data-action": "ending" }, "Final scores")),
    !scene.over && scene.calls && h("div.calls", { "data-locked": locked }, scene.calls.map(call)));
}
