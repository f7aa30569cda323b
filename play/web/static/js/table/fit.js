// Chooses how large the cards are in each part of the table, so that all of it is
// in sight. It measures, and so suits any game, number of players, language and screen.

// From a line of text, through a title with a picture, to whole cards. See cards.css.
const SIZES = ["chip", "tile", "small", "medium", "large"];
const LARGEST = { mine: 4, middle: 4, others: 3 };

// Cards grow only if this much room is left over, or they would shrink again at the next move.
const SLACK_PX = 48;

let sizes = { ...LARGEST };

/** Forgets the sizes, as for a new deal or another screen. */
export function refit() {
  sizes = { ...LARGEST };
}

export function fit(board, { mayGrow }) {
  const parts = Object.keys(sizes).map((name) => ({ name, element: board.querySelector(`.${name}`) })).filter(({ element }) => element);
  const resize = ({ name, element }, step) => {
    sizes[name] += step;
    element.dataset.size = SIZES[sizes[name]];
  };
  for (const part of parts) resize(part, 0);

  while (room(board) < 0) {
    const [tallest] = parts.filter(({ name }) => sizes[name] > 0).sort((a, b) => b.element.scrollHeight - a.element.scrollHeight);
    if (!tallest) return; // what is left over scrolls
    resize(tallest, -1);
  }
  if (!mayGrow) return;
  for (const part of parts) {
    if (sizes[part.name] === LARGEST[part.name]) continue;
    resize(part, +1);
    if (room(board) < SLACK_PX) resize(part, -1);
  }
}

// Returns the height to spare, which is negative if something is out of sight.
function room(board) {
  const far = board.querySelector(".far");
  const mine = board.querySelector(".mine");
  const hidden = mine ? mine.scrollHeight - mine.clientHeight : 0;
  if (hidden > 0) return -hidden;
  return [...far.children].reduce((left, part) => left - part.offsetHeight, far.clientHeight);
}
