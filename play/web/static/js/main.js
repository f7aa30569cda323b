// The address decides the page: a table, or else the lobby.

import { games } from "./api.js";
import { showLobby } from "./lobby.js";
import { toast } from "./overlays.js";
import { showRoom } from "./room.js";

const app = document.getElementById("app");
const [, id] = location.pathname.match(/^\/tables\/(\w+)$/) ?? [];

try {
  if (id) showRoom(app, id, await games());
  else showLobby(app, await games());
} catch (error) {
  toast(error.message);
}
