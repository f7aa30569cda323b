// The first page: choose a game, its options and who plays.

import { openTable } from "./api.js";
import { face } from "./cards.js";
import { cover } from "./covers.js";
import { h, patch } from "./dom.js";
import { nameField, nameIn } from "./name.js";
import { toast } from "./overlays.js";

const FRIEND = "";
const USUAL_PLAYERS = 4;

export function showLobby(app, games) {
  let game = games[0];
  let players = USUAL_PLAYERS;

  function draw() {
    patch(app, h("main.felt.lobby", {},
      h("header.welcome", {}, h("h1", {}, "Parlour"), h("p", {}, "Family card games, for friends near and far")),
      h("form.plan", {},
        h("div.shelf", { role: "radiogroup", "aria-label": "Game" }, games.map((each) => box(each, each === game))),
        sheet(game, players))));
  }

  app.addEventListener("change", ({ target }) => {
    if (target.name === "game") game = games.find(({ name }) => name === target.value);
    if (target.name === "players") players = Number(target.value);
    players = Math.min(Math.max(players, game.minPlayers), game.maxPlayers);
    draw();
    target.form.elements.players.value = players;
  });

  app.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const { id } = await openTable(planIn(event.target, game));
      location.assign(`/tables/${id}`);
    } catch (error) {
      toast(error.message);
    }
  });

  draw();
}

function planIn(form, game) {
  const options = {};
  for (const { name, kind } of game.options) {
    const { value, checked } = form.elements[`option-${name}`];
    if (kind === "flag") options[name] = checked;
    else if (value !== "") options[name] = kind === "number" ? Number(value) : value;
  }
  return { game: game.name, name: nameIn(form), options, others: new FormData(form).getAll("other") };
}

function box(game, chosen) {
  return h("label.box", { "data-key": game.name },
    h("input", { type: "radio", name: "game", value: game.name, checked: chosen }),
    h("span.cover", { "aria-hidden": "true" }, cover(game.name).map((card) => face(card))),
    h("b", {}, game.title.text),
    h("small", {}, `${game.minPlayers} to ${game.maxPlayers} players`));
}

function sheet(game, players) {
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const choice = (value, text, chosen) => h("option", { value, selected: value === chosen, "data-key": value }, text);
  const other = (number) => h("label", {}, `Player ${number}`,
    h("select", { name: "other" }, choice(FRIEND, "A friend"), game.bots.map((bot) => choice(bot, `Bot: ${bot}`, "sensible"))));
  return h("div.sheet", {},
    h("div.about", {}, h("h2", {}, game.title.text), h("p", {}, game.help.text)),
    h("div.fields", {},
      nameField(),
      h("label", {}, "Players", h("select", { name: "players" }, range(game.minPlayers, game.maxPlayers).map((n) => choice(n, n, players))))),
    h("div.fields", {}, range(2, players).map(other)),
    h("details", { "data-key": game.name, open: document.querySelector("details")?.open },
      h("summary", {}, "Options"), game.options.map((option) => field(option, players))),
    h("button.primary.deal", {}, "Deal the cards"));
}

function field({ name, kind, help, default: usual, min = 0, max, choices }, players) {
  const common = { name: `option-${name}` };
  const controls = {
    flag: () => h("input", { ...common, type: "checkbox", checked: usual === "true" }),
    choice: () => h("select", common, choices.map((value) => h("option", { selected: value === usual }, value))),
    number: () => h("input", { ...common, type: "number", min, max, placeholder: usual }),
  };
  const starter = () => h("select", common,
    Array.from({ length: players }, (_, seat) => h("option", { value: seat }, seat === 0 ? "You" : `Player ${seat + 1}`)));
  return h("label.option", {}, h("span", {}, help.text), name === "first" ? starter() : controls[kind]());
}
