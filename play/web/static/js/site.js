// What every page needs from the server, in the player's language: its words and its games.

import { chooseLanguage, get } from "./api.js";
import { h } from "./dom.js";
import { toast } from "./overlays.js";
import { t, useWords } from "./words.js";

export const site = { games: [], languages: [], language: "", inks: [] };

export async function loadSite() {
  const [games, { language, languages, inks, words }] = await Promise.all([get("games"), get("words")]);
  Object.assign(site, { games, language, languages, inks });
  useWords(words);
  document.documentElement.lang = language;
}

export const gameNamed = (name) => site.games.find((game) => game.name === name);

/** Returns the menu of languages, if there is a choice. */
export function languageSwitch() {
  const choice = ({ tag, name }) => h("option", { value: tag, lang: tag, selected: tag === site.language, "data-key": tag }, name);
  return site.languages.length > 1 &&
    h("select.language", { name: "language", "aria-label": t("language") }, site.languages.map(choice));
}

/** Calls redraw whenever the player has switched language. */
export function onLanguage(redraw) {
  document.addEventListener("change", ({ target }) => {
    if (target.name !== "language") return;
    chooseLanguage(target.value);
    loadSite().then(redraw, (error) => toast(error.message));
  });
}
