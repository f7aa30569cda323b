// The server's routes. The seat's token travels in a cookie that scripts cannot read.

const RETRY_MS = 1000;

/** A Refusal is the server's "no", in words for the player. */
export class Refusal extends Error {
  constructor(status, { error, lockout = 0 }) {
    super(error);
    this.status = status;
    this.lockout = lockout;
  }
}

async function request(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, body && post).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

export const games = () => request("/games");
export const openTable = (plan) => request("/tables", plan);
export const act = (id, action, body = {}) => request(`/tables/${id}/${action}`, body);

/**
 * Follows a table, and picks up where it left off after any break.
 * Returns a function that reconnects at once.
 */
export function follow(id, { onUpdate, onBreak, onRefusal }) {
  let source, retry;
  let place = "";

  function connect() {
    clearTimeout(retry);
    source?.close();
    source = new EventSource(`/api/tables/${id}/updates${place}`);
    source.onmessage = ({ data }) => {
      const update = JSON.parse(data);
      place = `?deal=${update.deal}&seen=${update.moves ?? 0}`;
      onUpdate(update);
    };
    source.onerror = async () => {
      source.close();
      onBreak();
      // An EventSource does not say why it failed, so ask.
      const error = await request(`/tables/${id}`).then(() => null, (error) => error);
      if (error instanceof Refusal) onRefusal(error);
      clearTimeout(retry);
      if (error?.status !== 404) retry = setTimeout(connect, RETRY_MS);
    };
  }

  connect();
  return connect;
}
