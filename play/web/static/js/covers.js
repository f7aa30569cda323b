// The three cards on each game's box in the lobby.

const card = (title, kind, colour) => ({ id: title.toLowerCase().replaceAll(" ", "-"), title: { text: title }, kind, colour });

const COVERS = {
  "famo-pool": [card("Kettle", "clue", 10), card("Lamp", "clue", 3), card("Joker", "joker")],
  "famo-youngsters": [card("Apple", "clue", 4), card("Spider", "clue", 8), card("Lighthouse", "clue", 2)],
  "famo-snap": [card("Key", "clue", 7), card("Mask", "clue", 9), card("Dick Turpin", "character", 9)],
  "kingdoms": [card("Madrid", "town", 5), card("London", "town", 1), card("England", "kingdom", 1)],
  "kingdoms-president": [card("Venice", "town"), card("Bruges", "town"), card("Portugal", "kingdom", 6)],
  "famondo": [card("Broom", "broom"), card("Parent", "parent", 2), card("Umbrella", "umbrella")],
  "famondo-simple": [card("Parent", "parent", 1), card("Child", "child", 5), { ...card("Lion", "animal", 4), id: "africa-animal-1" }],
};

export const cover = (game) => COVERS[game] ?? [card("Joker", "joker")];
