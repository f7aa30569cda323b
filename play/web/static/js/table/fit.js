// Chooses how large the cards are in each part of the table, so that all of it is
// in sight. It measures, and so suits any game, number of players, language and screen.

// From a line of text, through a title with a picture, to whole cards. See cards.css.
const SIZES = ["chip", "tile", "small", "medium", "large"];
const LARGEST = { mine: 4, others: 3, middle: 3 };

// Cards grow only if this much room is left over, or they would shrink again at the next move.
const SLACK_PX = 30;

let sizes = { ...LARGEST };

/** Forgets the sizes, as for a new deal or another screen. */
export function refit() {
  sizes = { ...LARGEST };
}

/** Makes the parts grow in turn from the smallest size, each for as long as there is room. */
export function fit(board, { mayGrow }) {
  // In a race, the others' cards are the ones to watch.
  const importance = "race" in board.dataset ? ["others", "mine", "middle"] : ["mine", "others", "middle"];
  const parts = importance.filter((part) => board.querySelector(`.${part}`));
  const resize = (part, size) => {
    sizes[part] = size;
    board.querySelector(`.${part}`).dataset.size = SIZES[size];
  };
  const before = { ...sizes };
  for (const part of parts) resize(part, before[part]);
  if (!mayGrow && room(board) >= 0) return;

  const grows = (part) => {
    const size = sizes[part] + 1;
    if (size > (mayGrow ? LARGEST : before)[part]) return false;
    resize(part, size);
    if (room(board) >= (size > before[part] ? SLACK_PX : 0)) return true;
    resize(part, size - 1);
    return false;
  };
  for (const part of parts) resize(part, 0);
  // The last resort is the room kept for buttons. What is still left over scrolls.
  board.toggleAttribute("data-tight", room(board) < 0);
  for (let growing = parts; growing.length > 0;) growing = growing.filter(grows);
}

// Returns the height to spare, which is negative if something is out of sight.
function room(board) {
  const far = board.querySelector(".far");
  const mine = board.querySelector(".mine");
  const hidden = mine ? mine.scrollHeight - mine.clientHeight : 0;
  if (hidden > 1) return -hidden; // one pixel may be rounding
  return [...far.children].reduce((left, part) => left - part.offsetHeight, far.clientHeight);
}
