// Chooses how large the cards are in each part of the table, so that all of it is
// in sight. It measures, and so suits any game, number of players, language and screen.

// From a line of text, through a title with a picture, to whole cards. See cards.css.
const SIZES = ["chip", "tile", "small", "medium", "large"];
const LARGEST = { mine: 4, others: 3, middle: 3 }; // in order of importance

// Cards grow only if this much room is left over, or they would shrink again at the next move.
const SLACK_PX = 40;

let sizes = { ...LARGEST };

/** Forgets the sizes, as for a new deal or another screen. */
export function refit() {
  sizes = { ...LARGEST };
}

export function fit(board, { mayGrow }) {
  const parts = Object.keys(sizes).filter((part) => board.querySelector(`.${part}`));
  const resize = (part, step) => {
    sizes[part] += step;
    board.querySelector(`.${part}`).dataset.size = SIZES[sizes[part]];
  };
  const grow = (limits, slack) => {
    const grows = (part) => {
      if (sizes[part] >= limits[part]) return false;
      resize(part, +1);
      if (room(board) >= slack) return true;
      resize(part, -1);
      return false;
    };
    for (let growing = parts; growing.length > 0;) growing = growing.filter(grows);
  };

  const before = { ...sizes };
  for (const part of parts) resize(part, 0);
  while (room(board) < 0) {
    const largest = parts.reduce((a, b) => (sizes[a] > sizes[b] ? a : b));
    if (sizes[largest] === 0) {
      // The last resort is the room kept for buttons. What is still left over scrolls.
      board.toggleAttribute("data-tight", true);
      return;
    }
    resize(largest, -1);
  }
  // All have given way in turn, though one alone may have been to blame.
  grow(before, 0);
  if (mayGrow) grow(LARGEST, SLACK_PX);
}

// Returns the height to spare, which is negative if something is out of sight.
function room(board) {
  const far = board.querySelector(".far");
  const mine = board.querySelector(".mine");
  const hidden = mine ? mine.scrollHeight - mine.clientHeight : 0;
  if (hidden > 1) return -hidden; // one pixel may be rounding
  return [...far.children].reduce((left, part) => left - part.offsetHeight, far.clientHeight);
}
