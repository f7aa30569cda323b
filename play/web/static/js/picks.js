// Turns clicks into moves. A move lists what to click, in order, and that is all
// that the page knows of the rules.

const FEW = 6;

const keyOf = ({ card, zone, seat }) => (card ? `card:${card}` : zone ? `zone:${zone}` : `seat:${seat}`);
const keysOf = (move) => (move.picks ?? []).map(keyOf);

/** A Selection is what has been clicked so far, towards one of some moves. It is immutable. */
export class Selection {
  #moves;
  #picked;
  #candidates;
  #next;
  #first;

  constructor(moves, picked = []) {
    this.#moves = moves;
    this.#picked = picked;
    this.#candidates = moves.filter((move) => picked.every((key, i) => keysOf(move)[i] === key));
    this.#next = new Set(this.#candidates.map((move) => keysOf(move)[picked.length]));
    this.#first = new Set(moves.map((move) => keysOf(move)[0]));
  }

  get begun() {
    return this.#picked.length > 0;
  }

  /** The move that the clicks have settled on, if they have. */
  get settled() {
    const [move, rival] = this.#candidates;
    return this.begun && !rival && this.#isComplete(move) && !move.remark ? move : null;
  }

  /** The moves to offer as buttons: those with nothing left to click, or all of the last few. */
  get buttons() {
    if (this.begun && this.#candidates.length <= FEW) return this.#candidates;
    return this.#candidates.filter((move) => this.#isComplete(move));
  }

  /** Clicking goes on with this move, takes a click back, or begins another move. */
  click(key) {
    if (this.#next.has(key)) return new Selection(this.#moves, [...this.#picked, key]);
    if (this.#picked.includes(key)) return new Selection(this.#moves, this.#picked.slice(0, this.#picked.indexOf(key)));
    return new Selection(this.#moves, this.#first.has(key) ? [key] : []);
  }

  cleared() {
    return new Selection(this.#moves);
  }

  /** Carries the clicks over to a new list of moves, if they still lead to one. */
  among(moves) {
    const carried = new Selection(moves, this.#picked);
    return carried.#candidates.length > 0 ? carried : carried.cleared();
  }

  /** The attributes of the element that stands for a pick. */
  attributes(pick) {
    const key = keyOf(pick);
    const picked = this.#picked.includes(key);
    const state = this.#next.has(key) ? "next" : picked ? "picked" : this.#first.has(key) ? "other" : null;
    if (!state) return { "data-pick": key };
    const tabindex = state === "other" ? -1 : 0;
    return { "data-pick": key, "data-state": state, role: "button", "aria-pressed": String(picked), tabindex };
  }

  #isComplete(move) {
    return move && keysOf(move).length === this.#picked.length;
  }
}
