// A pack of one's own: a file or pasted cells go to the server, which answers
// with the cards, or with all that is wrong.

import { address, post } from "../api.js";
import { gallery } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const TYPING_PAUSE_MS = 250;

/** Packs holds what the server has made of each pack option of a form. */
export class Packs {
  #readings = new Map();
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Returns { value, summary, cards }, or { problems }, or nothing for the game's own pack. */
  of(option) {
    return this.#readings.get(option.name)?.result;
  }

  /** Reads the file or the text in a field, in place of what was there before. An empty field restores the game's own pack. */
  read(game, field) {
    const name = field.dataset.pack;
    for (const other of field.closest(".pack").querySelectorAll("[data-pack]")) {
      if (other !== field) other.value = "";
    }
    const content = field.files ? field.files[0] : field.value.trim() && new Blob([field.value]);
    if (!content) {
      this.#readings.delete(name);
      return this.#onChange();
    }
    const reading = { result: this.#readings.get(name)?.result };
    this.#readings.set(name, reading);
    reading.done = (async () => {
      if (!field.files) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      if (this.#readings.get(name) !== reading) return;
      const result = await post(`games/${game.name}/packs/${name}`, content)
        .catch((error) => ({ problems: error.problems ?? [error.message] }));
      reading.result = { ...result, file: content.name };
      // Choosing the same file again, once it is mended, must count as a change.
      if (field.files) field.value = "";
      this.#onChange();
    })();
  }

  /** The text of each pack that has been read so far, by its option's name. */
  get ready() {
    const read = [...this.#readings].filter(([, { result }]) => result?.value);
    return Object.fromEntries(read.map(([name, { result }]) => [name, result.value]));
  }

  get faulty() {
    return [...this.#readings.values()].some(({ result }) => result?.problems);
  }

  /** Waits for the packs. It fails if one has problems, lest another pack be dealt in its place. */
  async values() {
    await Promise.all([...this.#readings.values()].map(({ done }) => done));
    if (this.faulty) throw new Error(t("pack.mend"));
    return this.ready;
  }
}

export function packField(game, { name, help }, result) {
  return h("fieldset.pack", { "data-key": name },
    h("legend", {}, t("pack.title")),
    h("p.aside", {}, help.text),
    h("div.buttons", {},
      h("label.button", {}, t("pack.choose"), h("input.unseen", { type: "file", "data-pack": name })),
      h("a.button", { href: address(`games/${game.name}/packs/${name}`), download: true }, t("pack.example"))),
    h("label", {}, t("pack.paste"), h("textarea", { rows: 3, wrap: "off", spellcheck: "false", "data-pack": name })),
    h("div.verdict", { role: "status" },
      result?.file && h("bdi.aside", {}, result.file),
      result?.summary && h("b", {}, result.summary),
      result?.problems && h("ul.problems", {}, result.problems.map((problem) => h("li", {}, problem)))),
    result && h("button", { type: "button", "data-pack": name }, t("pack.own")),
    result?.cards && h("div.preview", { tabindex: 0, role: "group", "aria-label": result.summary }, gallery(result.cards, game.name)));
}

/** Returns the links to a pack's sheets. They are a form, since a pack of one's own is too long for an address. */
export function printForm(url, packs) {
  const paper = (size) => {
    const sheets = new URL(url);
    sheets.searchParams.set("paper", size);
    return h("button", { formaction: sheets.href, disabled: packs.faulty, "data-key": size }, t(`print.${size}`));
  };
  return h("form.print", { method: "post", target: "_blank" },
    Object.entries(packs.ready).map(([name, value]) => h("input", { type: "hidden", name, value })),
    h("span", {}, t("print.title")), paper("a4"), paper("letter"));
}
