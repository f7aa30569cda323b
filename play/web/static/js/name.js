// The player's name, which this browser remembers from game to game.

import { h } from "./dom.js";

const KEY = "parlour.name";

export function nameField() {
  return h("label", {}, "Your name",
    h("input", { name: "name", required: true, maxlength: 24, autocomplete: "nickname", value: localStorage.getItem(KEY) }));
}

export function nameIn(form) {
  const name = form.elements.name.value.trim();
  localStorage.setItem(KEY, name);
  return name;
}
