// The table before the deal, while friends take their seats.

import { avatar, NOBODY } from "./board.js";
import { h } from "./dom.js";
import { nameField } from "./name.js";

export function waitingRoom({ players, seat }, game) {
  const row = ({ name, bot }, i) => h("li", { "data-free": !name },
    avatar(name || "?", i), h("b", {}, name || "A free seat"), h("small", {}, i === seat ? "you" : bot && `${bot} bot`));
  return h("main.felt.waiting", {},
    h("div.sheet", {},
      h("h2", {}, seat === NOBODY ? `Come and play ${game.title.text}` : "Waiting for friends"),
      h("p", {}, game.help.text),
      h("ol.standings", {}, players.map(row)),
      seat === NOBODY
        ? h("form.join", {}, nameField(), h("button.primary", {}, "Take a seat"))
        : [invitation(), h("button", { "data-action": "fill" }, "Start now, with bots in the free seats")]));
}

export function invitation() {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return h("div.invitation", {},
    h("label", {}, "Send them this link", h("input.link", { readonly: true, value: location.href })),
    h("button.primary", { "data-action": "copy" }, "Copy"),
    local && h("small", {}, "It works on this computer only, in another browser or a private window. For other devices, start the server with -addr :8080, and use the network address that it prints."));
}

export async function copyLink(button) {
  button.parentElement.querySelector("input").select();
  // Pages served over plain HTTP have no navigator.clipboard.
  await (navigator.clipboard?.writeText(location.href) ?? document.execCommand("copy"));
}
