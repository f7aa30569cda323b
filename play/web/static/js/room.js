// Runs a table's page: it draws each update, and sends what the player does.

import { act, follow } from "./api.js";
import { board, CALL_KEYS, line, NOBODY } from "./board.js";
import { h, patch } from "./dom.js";
import { showEnding } from "./ending.js";
import { animate } from "./motion.js";
import { nameIn } from "./name.js";
import { closeDialog, openDialog, toast } from "./overlays.js";
import { Selection } from "./picks.js";
import { copyLink, invitation, waitingRoom } from "./waiting.js";

const STORY_LINES = 100;
const ENDING_DELAY_MS = 1200;

export function showRoom(app, id, games) {
  // The last update, and what only this page knows.
  let view = { selection: new Selection([]), story: [], locked: false, offline: false };
  let byKeyboard = false;
  const game = () => games.find(({ name }) => name === view.game);

  function change(changes) {
    view = { ...view, ...changes };
    if (!view.game) return;
    document.title = `${view.scene?.moves.length ? "Your turn · " : ""}${game().title.text} · Parlour`;
    patch(app, header(view, game()), view.scene ? [board(view), chronicle(view)] : waitingRoom(view, game()));
    if (byKeyboard && document.activeElement === document.body) focusNext();
  }

  function focusNext() {
    app.querySelector("[data-state=next], #remark, .buttons [data-move]")?.focus();
  }

  function onUpdate(update) {
    const continues = update.deal === view.deal;
    const justEnded = update.scene?.over && !(continues && view.scene?.over);
    if (!continues) closeDialog();
    const events = (update.events ?? []).filter(({ move }) => !continues || move > view.moves);
    // A page that joins in the middle is told the story, but not shown it.
    const shown = continues || update.moves === 0 ? events : [];
    animate(shown, () => change({
      ...update,
      offline: false,
      stalled: update.stalled,
      story: [...(continues ? view.story : []), ...linesOf({ ...update, events })].slice(-STORY_LINES),
      selection: view.selection.among(update.scene && !update.players[update.seat]?.bot ? update.scene.moves : []),
    }));
    if (justEnded) setTimeout(() => view.scene.over && showEnding(view), ENDING_DELAY_MS);
  }

  function onRefusal(refusal) {
    if (refusal.status !== 404) return toast(refusal.message);
    view = {};
    patch(app, h("main.felt.waiting", {},
      h("div.sheet", {}, h("h2", {}, refusal.message), h("a.button.primary", { href: "/" }, "Start a game"))));
  }

  const reconnect = follow(id, { onUpdate, onRefusal, onBreak: () => change({ offline: true }) });
  // A phone that has slept may not know that its connection is dead.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());

  async function send(action, body) {
    try {
      return await act(id, action, body);
    } catch (error) {
      toast(error.message);
      if (error.lockout) {
        change({ locked: true });
        setTimeout(() => change({ locked: false }), error.lockout);
      }
    }
  }

  function play(move) {
    const isCall = view.scene.calls?.some(({ text }) => text === move);
    if (isCall && view.locked) return;
    const speaks = view.scene.moves.some(({ text, remark }) => text === move && remark);
    const remark = speaks ? document.getElementById("remark").value : "";
    change({ selection: view.selection.cleared() });
    send("moves", { deal: view.deal, seen: view.moves, move, remark });
  }

  function pick(key) {
    const selection = view.selection.click(key);
    if (selection.settled) return play(selection.settled.text);
    change({ selection });
    if (byKeyboard) focusNext();
    else if (selection.buttons.length === 0) app.querySelector("[data-state=next]")?.scrollIntoView({ block: "nearest" });
  }

  const speech = () => view.selection.buttons.find(({ remark }) => remark);
  const actions = {
    cancel: () => change({ selection: view.selection.cleared() }),
    suggest: () => (document.getElementById("remark").value = speech().remark.text),
    help: () => openDialog(`How to play ${game().title.text}`, h("p", {}, game().help.text), h("p.aside", {}, CONTROLS)),
    invite: () => openDialog("Let others watch", invitation()),
    copy: (button) => copyLink(button).then(() => toast("The link is copied."), () => toast("Copy the link by hand.")),
    ending: () => showEnding(view),
    fill: () => send("fill"),
    rest: () => send("rest", { resting: !view.players[view.seat].bot }),
    rematch: () => send("rematch", { deal: view.deal }),
  };

  function activate(target) {
    const control = target.closest("[data-move], [data-action], [data-state]");
    if (!control) return;
    const { move, action, pick: key } = control.dataset;
    if (move) play(move);
    else if (action) actions[action](control);
    else pick(key);
  }

  document.addEventListener("pointerdown", () => (byKeyboard = false));
  document.addEventListener("click", ({ target }) => activate(target));
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    byKeyboard = true;
    const call = view.scene?.calls?.[CALL_KEYS.indexOf(key)];
    if (key === "Escape") actions.cancel();
    else if (key === "Enter" && target.id === "remark") play(speech().text);
    else if (call && !target.matches("input")) play(call.text);
    else if ((key === "Enter" || key === " ") && target.matches("[data-state]")) {
      event.preventDefault();
      activate(target);
    }
  });
  app.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await send("join", { name: nameIn(event.target) })) reconnect();
  });
}

const CONTROLS = "Click whatever glows: a card, a pile or a player. By keyboard, Tab moves on, Enter picks and Escape takes it back.";

function header({ scene, players, seat, offline, stalled }, game) {
  const playing = scene && !scene.over && seat !== NOBODY;
  return h("header.bar", {},
    h("a.brand", { href: "/" }, "Parlour"),
    h("h1", {}, game.title.text),
    offline && h("span.offline", { role: "status" }, "Reconnecting…"),
    stalled && h("span.offline", { role: "status" }, "The server cannot record moves"),
    h("nav", {},
      h("button", { "data-action": "help" }, "How to play"),
      playing && h("button", { "data-action": "rest" }, players[seat].bot ? "I’m back" : "Play for me"),
      scene && h("button", { "data-action": "invite" }, "Share")));
}

function chronicle({ story }) {
  return h("aside.chronicle", {}, h("h2", {}, "The story so far"),
    h("div.scroll", { tabindex: 0 }, h("div", { role: "log" }, story.map(line))));
}

// The narration and the remarks of an update, in the order that they happened.
function linesOf({ deal, events, remarks, players }) {
  const told = events.filter((event) => event.text?.text)
    .map(({ move, seats, text }) => ({ move, seat: seats?.[0] ?? NOBODY, text: text.text }));
  const said = (remarks ?? []).map(({ move, seat, text }) => ({ move, seat, text: `${players[seat].name}: “${text}”`, spoken: true }));
  return [...told, ...said].sort((a, b) => a.move - b.move).map((entry, i) => ({ ...entry, key: `${deal}.${entry.move}.${i}` }));
}
