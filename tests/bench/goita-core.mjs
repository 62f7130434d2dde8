// goita-core's rate at random deals, after a warm-up: node goita-core.mjs SECONDS
import goita from "goita-core";

/** Plays on after five pawns, so every deal counts as played. Returns the number of moves. */
function playDeal() {
  const board = goita.Factory.createBoard();
  let moves = 0;
  if (board.isGoshiSuspended) board.continueGoshi();
  while (!board.isEndOfDeal) {
    const legal = board.toThinkingInfo().getPossibleMoves();
    board.playMove(legal[Math.floor(Math.random() * legal.length)]);
    moves += 1;
  }
  return moves;
}

/** @param {number} seconds */
function measure(seconds) {
  const start = performance.now();
  let deals = 0;
  let moves = 0;
  let elapsed;
  do {
    moves += playDeal();
    deals += 1;
    elapsed = (performance.now() - start) / 1000;
  } while (elapsed < seconds);
  return { deals_per_second: deals / elapsed, moves_per_second: moves / elapsed };
}

measure(0.5);
console.log(JSON.stringify(measure(Number(process.argv[2] ?? 1))));
