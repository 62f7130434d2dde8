// goita-core as an engine for examples/python/referee.py.
import process from 'node:process';
import { createInterface } from 'node:readline';

import goita from 'goita-core';

for await (const history of createInterface({ input: process.stdin })) {
  const moves = goita.Board.createFromString(history).toThinkingInfo().getPossibleMoves();
  console.log(moves.map((move) => move.toOpenString()).join(' '));
}
