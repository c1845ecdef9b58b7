// The largest inputs that a browser takes, for the tests of its limits and for the benchmark.

/**
 * A board of ones. It could be several puzzles, which makes it the slowest kind to read.
 * @param {number} rows
 * @param {number} columns
 */
export const ones = (rows, columns) => `${rows} ${columns}\n${`${"1".repeat(columns)}\n`.repeat(rows)}`;

/**
 * Opens a maze with no walls.
 * @param {import("./tab.js").Tab} tab
 * @param {number} rows
 * @param {number} columns
 */
export async function openMaze(tab, rows, columns) {
  const board = JSON.stringify(Array(rows).fill("1".repeat(columns)));
  await tab.paste(`(version: 1, puzzle: "maze", title: "${rows} by ${columns}", board: ${board})`);
  await tab.shows(`${rows} by ${columns}`);
}

/**
 * The right trace of a maze of one row.
 * @param {number} pops
 */
export const trace = (pops) => Array.from({ length: pops }, (_, column) => `${column} 0 ${column}\n`).join("");
