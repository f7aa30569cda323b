// The player's name, which this browser remembers from game to game.

import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

export function nameField() {
  return h("label", {}, t("your-name"),
    h("input", {
      name: "name", required: true, pattern: ".*\\S.*", dir: "auto", autocomplete: "nickname",
      value: recall("name"), "data-problem": t("need-name"),
    }));
}

export function nameIn(form) {
  const name = form.elements.namedItem("name").value.trim();
  remember("name", name);
  return name;
}
