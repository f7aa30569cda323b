// The pictures on the cards, drawn on a grid of 48. Each is up to three paths:
// tinted shapes, lines over them, and solid ink.

import { h } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const dots = (r, ...points) => points.map(([x, y]) => ring(x, y, r)).join("");

const portrait = (solid, lines = "", tint = "") => [
  `M8 46c0-8 6-11 12-12l4 4 4-4c6 1 12 4 12 12z${tint}`,
  `M16 19v5a8 9 0 0 0 16 0v-5M22 28.5q2 1.2 4 0${lines}`,
  dots(0.5, [20.5, 23], [27.5, 23]) + solid,
];
const LONG_HAIR = "M24 11c-11 0-10 12-13 21l5 1V21q6-1 8-5q2 4 8 5v12l5-1c-3-9-2-21-13-21z";
const BEARD = "M17 28q7 5 14 0l-7 10z";
const WAVES = "M3 44q3.5-3 7 0t7 0t7 0t7 0t7 0t7 0";
const HULL = "M5 32h38l-6 8H11z";
const HORSE = "M12 44c0-9 3-12 9-20l-9 4-5-5L19 9l1-6 5 5c13 2 16 18 15 36z";

const FAMO = {
  "boadicea": portrait(LONG_HAIR, "", "M16 12l-1-8 5 3 4-5 4 5 5-3-1 8z"),
  "sword": ["M42 6l-2 9-19 17-5-5L33 8z", "M11 24l13 13M17 31l-7 7M38 10 21 27", ring(8, 40, 2.5)],
  "horses": [HORSE, "M21 24q5-1 6-6M29 12q8 10 6 32M12 18l5 7", ring(20, 15, 0.8)],
  "chariot": ["M6 14h8q2 8 14 8l4-10h4v19H6z", `${ring(20, 34, 10)}M20 24v20M10 34h20M13 27l14 14M27 27 13 41M36 29l10-3`, ring(20, 34, 2)],
  "grace-darling": portrait("M16 21q0-9 8-9t8 9q-6-1-8-5q-2 4-8 5z", "", "M16 30C6 22 12 7 24 7s18 15 8 23V20q0-8-8-8t-8 8z"),
  "lighthouse": ["M16 43l4-25h8l4 25zM20 10h8v8h-8z", "M17 18h14M10 43h28M15 11 5 7M15 14H4M33 11l10-4M33 14h11", "M19 10l5-6 5 6zM19 25h10l1 6H18zM22 38h4v5h-4z"],
  "oars": ["M17 27l4 4-10 13-7-7zM31 27l-4 4 10 13 7-7z", "M19 29 39 6M29 29 9 6"],
  "shipwreck": ["M6 24l32 14-2 4H14zM28 9l11 6-6 4 1 6-11-4z", `${WAVES}M19 29 29 6M33 35l4-7`],
  "florence-nightingale": portrait("M16 21q0-7 8-7t8 7q-6-1-8-4q-2 3-8 4z", "M24 6v5M21.5 8.5h5", "M15 16l-1-9q10-6 20 0l-1 9q-9-5-18 0z"),
  "head-dress": ["M11 25 8 14q16-10 32 0l-3 11q-13-6-26 0zM11 25 7 41l8-3 1-15zM37 25l4 16-8-3-1-15z", "M24 12v7M20.5 15.5h7"],
  "hospital-bed": ["M6 27h36v7H6zM9 21h9v6H9zM20 22h22v5H20z", "M6 12v29M42 20v21M27 7v9M22.5 11.5h9"],
  "lamp": ["M16 15h16l3 22H13zM12 37h24v5H12z", "M19 10a5 6 0 0 1 10 0M8 21l-4-2M8 29l-4 1M40 21l4-2M40 29l4 1", "M16 15l3-5h10l3 5zM24 21q7 11 0 12q-7-1 0-12z"],
  "william-tell": portrait(`M11 19 23 7l13 12z${BEARD}`, "", "M29 13q2-10 11-11q0 9-11 11z"),
  "apple": ["M24 16c-9-5-17 1-16 11s8 19 16 15c8 4 15-5 16-15s-7-16-16-11z", "M24 16q0-6-3-10M14 23q-2 3-1 7", "M25 11q2-7 10-6q-2 7-10 6z"],
  "quiver": ["M16 19h16l-2 25H18z", "M20 19 17 5M24 19V3M28 19l3-14M14 7l4 4 2-5M21 4l3 4 3-4M34 7l-4 4-2-5M17 25h14M18 38h12M32 23q12 8-1 16"],
  "bow": ["M16 4c22 8 22 32 0 40c16-10 16-30 0-40z", "M16 4 9 24l7 20M5 24h36", "M45 24l-6-3v6z"],
  "francis-drake": portrait(`M15 19q0-9 9-9t9 9q-9-6-18 0z${BEARD}`, "M12 34l3 3 3-3M30 34l3 3 3-3"),
  "bowls": [ring(17, 28, 12) + ring(37, 19, 7), `${ring(15, 26, 6) + ring(38, 18, 3) + ring(38, 37, 3)}M3 42h42`, ring(15, 26, 1)],
  "green": [`M3 38q21-14 42 0q-21 10-42 0z${ring(14, 14, 9)}`, "M14 33V16M14 22l4-4M33 35V16", `M33 16l9 3-9 3z${dots(1.5, [22, 38], [27, 36])}`],
  "armada": [`${HULL}M10 13h12q3 7 0 15H10q3-8 0-15zM27 10h11q3 9 0 18H27q3-9 0-18z`, `${WAVES}M16 13V7M16 28v4M32 10V3M32 28v4M34 15v8M31 19h6`, "M32 3l7 2-7 2z"],
  "walter-raleigh": portrait(`M11 18l5-2q8-12 16 0l5 2z${BEARD}`, "", "M29 12q4-11 14-6q-5 7-14 6z"),
  "cloak": ["M17 6h14l-2 6c8 4 12 18 14 29q-19 6-38 0c2-11 6-25 14-29z", "M24 14l-6 29M24 14l6 29M19 12h10", ring(24, 14, 1.5)],
  "ruffle": ["M24 9q5-4 8 2q7-1 7 5q7 2 4 8q3 6-4 8q0 6-7 5q-3 6-8 2q-5 4-8-2q-7 1-7-5q-7-2-4-8q-3-6 4-8q0-6 7-5q3-6 8-2z", "M24 9v8M24 31v8M5 24h10M33 24h10M9 16l8 4M39 16l-8 4M9 32l8-4M39 32l-8-4M16 11l4 7M32 11l-4 7M16 37l4-7M32 37l-4-7", ring(24, 24, 5)],
  "hat-and-plume": ["M3 35l10-3q0-15 9-15t10 15l11 3q-20 11-40 0zM29 27C27 13 35 5 45 6c0 11-6 18-16 21z", "M29 27 40 11", "M13 29q10 3 19 0v3q-9 4-19 0z"],
  "guy-fawkes": portrait(`M9 19l8-3 2-13h10l2 13 8 3z${BEARD}`),
  "houses-of-parliament": ["M4 43V27l3-5 3 5h5l3-5 3 5h5l3-5 3 5V13l5-10 5 10v30z", `${ring(37, 18, 2.5)}M32 25v18M9 32v6M15 32v6M21 32v6M27 32v6M37 27v11M32 13h10`],
  "powder-barrel": ["M13 14h22q7 15 0 30H13q-7-15 0-30z", "M11 21h26M11 37h26M20 14q-3 15 0 30M28 14q3 15 0 30M24 14q0-9 10-7M38 4l3-2M39 8h4M36 3V1"],
  "key": [ring(15, 15, 10), `${ring(15, 15, 4)}M22 22l21 21`, "M32 32l-6 6 3 3 3-3 2 2-2 2 2 2 5-5z"],
  "robert-bruce": portrait(BEARD, "", "M15 18 13 5l6 6 5-8 5 8 6-6-2 13z"),
  "shield": ["M8 7q16 3 16-3q0 6 16 3v17q0 14-16 21Q8 38 8 24z", "M10 10l25 27M38 10 13 37"],
  "spider": [ring(24, 23, 8), "M24 2v13M17 19l-6-7-6 5M16 23l-8-2-5 7M17 27l-7 3-2 9M20 31l-5 6 1 8M31 19l6-7 6 5M32 23l8-2 5 7M31 27l7 3 2 9M28 31l5 6-1 8", ring(24, 34, 3)],
  "web": ["M24 5q5 10 17 9q-6 10 0 20q-12-1-17 9q-5-10-17-9q6-10 0-20q12 1 17-9z", "M24 2v44M4 12l40 24M44 12 4 36M24 16q2 4 7 4q-2 4 0 8q-5 0-7 4q-2-4-7-4q2-4 0-8q5 0 7-4z"],
  "dick-turpin": portrait("M7 12q8 1 11-5h12q3 6 11 5l-8 6-9 1-9-1z", "", "M15 21h18v4l-6 1-3-2-3 2-6-1z"),
  "mask": ["", "M5 22l-3 12M43 22l3 12", "M5 16q10-3 19 2q9-5 19-2c0 18-14 17-19 11c-5 6-19 7-19-11zM10 22q5 8 11 2q-5-6-11-2zM27 24q6 6 11-2q-6-4-11 2z"],
  "black-bess": ["", "M29 6q15 8 15 36", HORSE + "M18 15a2 2 0 1 1 4 0a2 2 0 1 1-4 0z"],
  "pistol": ["M15 19h23v6H21q-6 3-6 13q-6 4-11-1q1-14 11-18z", "M20 26q2 8 9 4v-5M16 17l-3-6 4-1", "M19 16h26v4H19z"],
  "james-watt": portrait("", "M24 38v8", `M15 19q0-10 9-10t9 10q-9-6-18 0z${dots(3, [13, 21], [13, 27], [35, 21], [35, 27])}`),
  "kettle": ["M10 42C5 28 12 21 21 21q9 0 12 8l5-9h6l-9 22z", "M11 25C8 5 34 5 31 25M9 36h28M41 15q-3-3 0-6t0-6", ring(21, 19, 1.5)],
  "steam-pump": ["M6 28h10v15H6zM21 43l3-29 3 29zM7 15l33-7 1 4-33 7z", `${ring(37, 35, 8)}M11 18v10M39 12l-2 23M29 35h16M3 43h42`, ring(24, 13.5, 1.5)],
  "apron": ["M17 13h14q0 10 7 12l1 19H9l1-19q7-2 7-12z", "M18 13c0-13 12-13 12 0M10 25l-7 5M38 25l7 5M18 30h12v5q-6 6-12 0z"],
  "admiral-nelson": portrait("M4 19q8-2 11-9q9-9 18 0q3 7 11 9q-20-3-40 0z", "M9 39l6-3M39 39l-6-3M29 42h4M31 40v4"),
  "ships-cannon": ["M8 21l33-11 3 8-31 15C5 34 3 25 8 21zM9 38l3-5 17-8 5 13z", "M36 12l3 8M14 19l4 11", dots(3.5, [14, 40], [30, 40]) + ring(42, 42, 2)],
  "telescope": ["M27 10l13-6 5 11-13 6zM14 18l14-6 3 7-14 6zM4 24l10-4 2 4-10 4z", "M24 23 14 44M24 23l10 21M24 23v21"],
  "hms-victory": [`${HULL}M18 8h12l2 8H16zM15 19h18l2 10H13zM37 15l8 14h-8zM11 15 3 29h8z`, `${WAVES}M24 8V2M24 29v3`, `M24 2l7 2-7 1z${dots(0.6, [15, 36], [21, 36], [27, 36], [33, 36])}`],
};

const eyes = (y, apart = 6) => dots(0.9, [24 - apart, y], [24 + apart, y]);
const muzzle = (y) => `M24 ${y}v3M20 ${y + 3}q2 2.5 4 0q2 2.5 4 0`;
const nose = (y) => `M21.5 ${y - 3}h5L24 ${y}z`;
const BEAR = "M11 18a5.5 5.5 0 1 1 7-7q6-2 12 0a5.5 5.5 0 1 1 7 7c8 14-1 24-13 24S3 32 11 18z";

const ANIMALS = {
  "europe-animal-1": ["M9 3l11 10h8L39 3l1 17 5 9-11 5-6 10h-8l-6-10-11-5 5-9z", "M12 10l3 7M36 10l-3 7M14 22l6 3 1 9M34 22l-6 3-1 9", eyes(26, 7) + nose(40)],
  "europe-animal-2": [BEAR, ring(24, 32, 7) + muzzle(31), eyes(22) + nose(31)],
  "europe-animal-3": ["M13 16 5 6l13 4 3-5 3 3 3-3 3 5 13-4-8 10c9 14 0 27-11 27S4 30 13 16z", "M18 33c0-7 12-7 12 0s-12 7-12 0z", `${eyes(22)}${eyes(33, 2)}M17 37q-9-1-8-11q2 7 8 8zM31 37q9-1 8-11q-2 7-8 8z`],
  "asia-animal-1": ["", ring(24, 26, 16) + muzzle(33), `${dots(4.5, [10, 12], [38, 12]) + nose(33)}M20 21c4 6-6 12-7 6q1-8 7-6zM28 21c-4 6 6 12 7 6q-1-8-7-6z`],
  "asia-animal-2": [BEAR, `${muzzle(32)}M24 11v7M20 14h8M8 25l6 2M9 32l6-1M40 25l-6 2M39 32l-6-1`, eyes(23) + nose(32)],
  "asia-animal-3": [ring(24, 25, 19), "M24 17c-11-8-14 7-7 11c-7 15 21 15 14 0c7-4 4-19-7-11zM19 34q5 3 10 0M21 6l3-4 3 4", eyes(22, 5) + dots(0.3, [22.5, 28], [25.5, 28])],
  "oceania-animal-1": ["M2 42q11-1 13-12t15-13l2-6-2-8 6 6 9 5-1 3-7 1q1 12-7 18l-2 5h10v3H22l1-7Q14 45 2 42z", "M34 24l6 3M21 30q7-4 9 5", ring(38, 13, 0.6)],
  "oceania-animal-2": ["M13 28C-3 28 1 3 17 15q7-4 14 0C47 3 51 28 35 28c3 17-25 17-22 0z", "M9 17q-3 3 1 6M39 17q3 3-1 6M21 36q3 2 6 0", `${eyes(24, 7)}M24 22c5 0 5 11 0 11s-5-11 0-11z`],
  "oceania-animal-3": ["M24 12c16 0 14 29 0 29S8 12 24 12zM20 12c-3-12 11-12 8 0zM15 17Q5 14 2 26l11-3zM33 17q10-3 13 9l-11-3zM15 34l-6 8 10-3zM33 34l6 8-10-3z", "M24 19l5 4v7l-5 4-5-4v-7zM24 12v7M24 34v10M19 23l-5-3M29 23l5-3M19 30l-4 3M29 30l4 3"],
  "africa-animal-1": ["M24 2l6 5 8-1 1 8 7 5-4 7 3 8-8 3-3 8-10-2-10 2-3-8-8-3 3-8-4-7 7-5 1-8 8 1z", `M14 18a3 3 0 1 1 5-4q5-2 10 0a3 3 0 1 1 5 4c5 25-25 25-20 0z${muzzle(29)}`, eyes(22, 5) + nose(29)],
  "africa-animal-2": ["M15 13C0 0-3 34 14 31zM33 13C48 0 51 34 34 31zM20 31C3 4 45 4 28 31c0 10 3 9 7 8v5c-12 3-15-2-15-13z", "M17 29q-2 6-5 7M31 29q2 5 5 6M22 29h4M22 33h4", eyes(20, 5)],
  "africa-animal-3": ["M3 17q8-3 13-2l-1-9 7 8 8 9 2-8 4 10q6-5 6-17q7 15 1 23c2 13-15 9-23 7L3 41z", "M14 24q-2 9 6 14M35 35h7", dots(0.8, [24, 25], [39, 30])],
  "americas-animal-1": ["M24 7c16 0 16 14 11 21l-4 11-7 7-7-7-4-11C8 21 8 7 24 7z", "M14 19q3 4 5 0q2 4 5 0q3 4 5 0q2 4 5 0M19 35c0-6 10-6 10 0s-10 5-10 0z", `${eyes(25)}M12 20Q0 18 6 5q0 9 7 10zM36 20Q48 18 42 5q0 9-7 10z`],
  "americas-animal-2": ["M17 14Q10 1 16 2q4 3 5 9h6q1-6 5-9q6-1-1 12c6 6 4 13 1 16l2 16H14l2-16c-3-3-5-10 1-16z", `${muzzle(27)}M18 16q2 2 4 0q2 2 4 0q2 2 4 0M16 38l4 3 4-3 4 3 4-3`, eyes(20, 5) + nose(27)],
  "americas-animal-3": ["M33 8C22-3 15 9 17 19q-6 10-9 27l13-12c12 1 15-9 12-17z", "M20 19q9 6-3 15M14 40h26M25 34v6M29 33v7", `${ring(27, 11, 0.9)}M33 8q9 2 6 12l-3-4-3 1z`],
};

const TOWNS = [
  ["M4 43V28l6-6 6 6v15V18l6-14 6 14v25V30h16v13z", "M16 18h12M22 22v4M10 31v3M33 34v3M39 34v3", "M20 43v-6q2-4 4 0v6zM28 30l3-6h10l3 6z"],
  ["M5 43V15h3v3h4v-3h3v12h4v-3h3v3h4v-3h3v3h4V15h3v3h4v-3h3v28z", "M10 23v4M38 23v4M38 15V5M15 27v16M33 27v16", "M20 43v-7q4-7 8 0v7zM38 5l7 2-7 3z"],
  ["M4 43V31h10v-5c0-16 20-16 20 0v5h10v12z", "M14 26h20M24 14V7M21 10h6M9 35v4M39 35v4M19 30v13M24 30v13M29 30v13", "M4 31l5-7 5 7zM34 31l5-7 5 7z"],
  ["M4 39V20l7-8 7 8v-6h3v-4h2V6h2v4h2v4h3v9l7-6 7 6v16z", `${WAVES}M18 20v19M30 23v16M9 24v3M13 24v3M22 19v3M26 19v3M22 27v3M26 27v3M37 26v3`, "M9 39v-6h4v6zM35 39v-5h4v5z"],
];

const PARENTS = [portrait(LONG_HAIR), portrait("M15 21q-1-11 9-11t9 11q-4-2-5-6q-5 5-13 6z")];

const CHILDREN = [
  ["M17 24h10l4 13H13z" + ring(39, 8, 6), `${ring(22, 16, 7)}M20 19q2 2 4 0M19 37v8M25 37v8M16 26l-6 6M28 27l8-4 3-9`, `M15 15q0-7 7-7t7 7q-4-1-5-4q-3 3-9 4z${dots(0.3, [19.5, 16], [24.5, 16])}`],
  ["M16 24h12v13H16z" + ring(38, 40, 5), `${ring(22, 16, 7)}M20 19q2 2 4 0M19 37v8M25 37l5 5M16 26l-7-5M28 26l7-5M16 32h12`, `M15 14q0-6 7-6t7 5h5v1z${dots(0.3, [19.5, 16.5], [24.5, 16.5])}`],
];

const VARIANTS = { town: TOWNS, parent: PARENTS, child: CHILDREN };

const BY_KIND = {
  joker: ["M13 28Q13 18 5 21q4-13 14-3Q19 8 24 6q5 2 5 12q10-10 14 3q-8-3-8 7z", "M15 28v4a9 10 0 0 0 18 0v-4M19 35q5 6 10 0", dots(2, [4, 24], [24, 4], [44, 24]) + dots(0.5, [20.5, 31.5], [27.5, 31.5])],
  kingdom: ["M9 35 4 14l12 10 8-16 8 16 12-10-5 21z", "", `M9 38h30v4H9z${dots(1.8, [4, 11], [24, 5], [44, 11], [24, 28])}${dots(1, [15, 30], [33, 30])}`],
  animal: [`M24 23c7 0 7 6 11 10c5 8-3 11-11 8c-8 3-16 0-11-8c4-4 4-10 11-10z${dots(4.5, [8, 22], [17, 12], [31, 12], [40, 22])}`],
  umbrella: ["M4 25a20 19 0 0 1 40 0q-7-5-13 0q-7-5-14 0q-6-5-13 0z", "M24 3v3M24 23v17a4 4 0 0 1-8 0M24 6q-7 7-7 19M24 6q7 7 7 19"],
  broom: ["M20 22l8 7q-1 10-9 16L4 32q8-8 16-10z", "M25 24 43 4M17 24l10 8M9 36l8-7M14 40l7-8M33 42h8M36 37h8"],
  overslept: [ring(22, 28, 14), "M22 19v9l6 4M13 39l-4 5M31 39l4 5M38 3h7l-7 7h7", "M7 20q-3-11 9-9zM37 20q3-11-9-9z"],
  adoption: ["M9 22 24 8l15 14v21H9z", "M3 24 24 4l21 20", "M24 38c-14-9-5-18 0-12c5-6 14 3 0 12z"],
  trophy: ["M13 5h22v12c0 16-22 16-22 0zM15 38h18v6H15z", "M13 9H5q0 13 10 14M35 9h8q0 13-10 14M24 29v9", "M24 10l2 4 4 1-3 3 1 4-4-2-4 2 1-4-3-3 4-1z"],
};

const STAR = ["M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z"];

// A variant comes from the name alone, so that a town's skyline is no clue to its country.
const variant = (pictures, id) => pictures?.[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % pictures.length];

export function picture({ id, kind }) {
  const [tint, lines, solid] = FAMO[id] ?? ANIMALS[id] ?? variant(VARIANTS[kind], id) ?? BY_KIND[kind] ?? STAR;
  return h("svg.picture", { viewBox: "0 0 48 48", "aria-hidden": "true" },
    tint ? h("path.tint", { d: tint }) : null,
    lines ? h("path", { d: lines }) : null,
    solid ? h("path.solid", { d: solid }) : null);
}
