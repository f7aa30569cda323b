// What lies over the page: one dialog, and one passing message.

import { h } from "./dom.js";

const TOAST_MS = 3500;
const dialog = document.getElementById("dialog");
const message = document.getElementById("toast");
let fading;

export function toast(text) {
  message.textContent = text;
  message.classList.add("shown");
  clearTimeout(fading);
  fading = setTimeout(() => message.classList.remove("shown"), TOAST_MS);
}

export function openDialog(title, ...content) {
  const close = h("form", { method: "dialog" }, h("button.close", { "aria-label": "Close" }, "×"));
  dialog.replaceChildren(h("h2", { id: "dialog-title" }, title), ...content, close);
  if (!dialog.open) dialog.showModal();
}

export const closeDialog = () => dialog.close();
