// The page's own words. Those of pieces, cards, moves, events and rules come from the library.

const count = (/** @type {number} */ n, /** @type {string} */ noun) =>
  `${n} ${noun}${n === 1 ? '' : 's'}`;

export const en = {
  title: 'Goraku: Goita and Yose',
  goita: 'Goita',
  yose: 'Yose',
  puzzle: 'Puzzles',
  otherLanguage: '日本語',
  menu: 'Menu',
  howToPlay: 'How to play',
  newGame: 'New game',
  lookBack: 'Look back',
  load: 'Load',
  save: 'Save',
  space: ' ',
  comma: ', ',
  about: (/** @type {string} */ subject, /** @type {string} */ text) => `${subject}: ${text}`,

  // Playing
  hint: 'Hint',
  undo: 'Undo',
  redo: 'Redo',
  playAgain: 'Play again',
  log: 'What happened',
  scoreSheet: 'Score sheet',
  bot: 'Level',
  pace: 'Pace',
  paces: ['Normal', 'Slow', 'Instant'],
  names: { goita: ['Player', 'Kuma', 'Okiku', 'Hachi'], yose: ['Player', 'Kuma'] },
  chapter: {
    goita: (/** @type {number} */ n) => `Deal ${n}`,
    yose: (/** @type {number} */ n) => `Round ${n}`,
  },
  thinking: (/** @type {string} */ name) => `${name} is thinking…`,
  advice: (/** @type {string} */ move) => `Hint: ${move}.`,
  forgoes: (/** @type {number} */ points) =>
    `It lets a sure ${points} points go, for a better chance of the match.`,
  points: (/** @type {number} */ n) => count(n, 'pt'),
  signed: (/** @type {number} */ n) => (n < 0 ? `−${-n}` : `+${n}`),
  score: (/** @type {number[]} */ scores) => scores.join(' to '),
  outcome: (/** @type {number} */ winner, /** @type {number[]} */ scores) =>
    `${['A draw', 'You win', 'You lose'][winner]}, ${scores.join(' to ')}.`,

  // The replay
  first: 'First',
  back: 'Back',
  forward: 'Next',
  last: 'Last',
  leave: 'Close',
  step: 'Step',
  progress: (/** @type {number} */ step, /** @type {number} */ of) => `Step ${step} of ${of}.`,
  odds: (/** @type {number} */ percent) => `Your odds: ${percent}%`,
  analysing: 'Reviewing…',
  slips: (/** @type {number} */ n) => (n ? `${count(n, 'slip')} ›` : 'No slips'),
  nothingFinished: 'You can look back once a deal is finished.',

  // Dialogs
  play: 'Play',
  watch: 'Replay',
  playOnFrom: 'Play on',
  start: 'Start',
  cancel: 'Cancel',
  close: 'Close',
  fullRules: 'The rules in full',
  houseRules: 'House rules',
  firstPlayers: ['You', 'Kuma'],
  checkOption: (/** @type {string} */ label, /** @type {string} */ text) =>
    `Check the number under “${label}”. ${text}`,
  oldDeck: 'This deck cannot start a new game. Choose another, or mend its file and load it.',
  keys: 'Keys: ← → choose, Enter plays, Esc puts a piece back, H hint, U undo, R redo, ? this help.',
  loadWhat: 'A saved game, a Goita history string, or a Yose deck file.',
  chooseFile: 'Choose a file',
  encoding: 'Encoding',
  paste: 'Or paste its text',
  earlier: 'Earlier games',
  yourMoves: (/** @type {number} */ n) => `${count(n, 'move')} of yours`,
  place: (/** @type {number} */ line, /** @type {number} */ column) =>
    `Line ${line}, column ${column}: `,
  cannotOpen: 'The file could not be opened. Choose it again.',
  wrongEncoding: (/** @type {string} */ name) =>
    `The file is not in ${name}. Choose another encoding.`,

  // Notices
  replaced: 'Your unfinished game is kept under Load.',
  bringBack: 'Bring it back',
  elsewhere: 'This game has gone on in another tab',
  elsewhereAdvice: 'Play on there, or take up the latest position here.',
  continueHere: 'Continue here',
  reload: 'Reload',
  cannotStart:
    'The game could not be loaded. Check your connection and reload. If that does not help, update your browser.',
  broke: 'Something went wrong. Reload the page to go on from the last move.',
  cannotStore: 'This browser is not storing the game. Use Save to keep it.',
  cannotResume: 'The stored game could not be read, so this is a new one.',

  // Goita
  sides: ['Your side', 'Their side'],
  partner: 'partner',
  dealer: 'dealer',
  declared: '5 pawns',
  faceDown: 'face down',
  yourHand: 'Your hand',
  attack: 'Attack',
  pass: 'Pass',
  playOn: 'Play on',
  redeal: 'Redeal',
  thrownIn: 'thrown in',
  /** @type {Record<string, ((piece: string) => string) | undefined>} By the deal's reason. */
  waysToWin: {
    'went-out': (piece) => piece,
    'went-out-double': (piece) => `${piece}, doubled`,
    'six-pawns': (piece) => `six pawns and a ${piece}`,
    'seven-pawns': (piece) => `seven pawns, ${piece} doubled`,
    'eight-pawns': () => 'eight pawns',
    'ten-pawns': () => 'ten pawns',
  },
  nextDeal: 'Next deal',
  fivePawns: 'Your partner holds five pawns. Play on, or have a redeal?',
  lead: 'Your lead. First choose a piece to put face down.',
  chooseAttack: 'Now choose the piece to attack with.',
  belief: 'The chance that each holds one (%)',
  nobodyScores: 'Nobody scores.',
  receive: (/** @type {string} */ piece) => `Receive the ${piece} with a lit piece, or pass.`,
  receivePartner: (/** @type {string} */ piece) =>
    `The ${piece} is your partner’s. Pass to let it stand, or receive it.`,
  mustPass: (/** @type {string} */ piece) => `You cannot receive the ${piece}, so pass.`,
  dealWon: (/** @type {boolean} */ yours, /** @type {number} */ points) =>
    `${points} points to ${yours ? 'your' : 'their'} side.`,

  // Puzzles
  today: 'Today’s',
  level: (/** @type {number} */ n) => `Level ${n}`,
  goal: 'Goal',
  task: (/** @type {number} */ goal) =>
    `Find the move that is sure of ${goal} points, whatever the others hold.`,
  wrongMove: (/** @type {number} */ goal) =>
    `The ${goal} points are no longer sure. Play on to see why, or undo.`,
  solved: (/** @type {number} */ points) => `Solved! ${points} points, against any defence.`,
  refuted: (/** @type {number} */ points, /** @type {number} */ goal) =>
    `Refuted: you made ${points} of the ${goal} points.`,
  handsThatFit: 'The hands now shown fit all that you saw.',
  tryAgain: 'Try again',
  nextPuzzle: 'Next puzzle',
  copyLink: 'Copy link',
  copied: 'The link to this puzzle is copied.',
  copyThis: 'Copy this link:',
  noSuchPuzzle: 'That link leads to no puzzle.',

  // Yose
  parts: { show: 'Show', repertoire: 'Repertoire', fan: 'Fan' },
  moves: { show: 'Perform', use: 'Use' },
  cardMoves: {
    show: (/** @type {string} */ card) => `Perform ${card}`,
    use: (/** @type {string} */ card) => `Use ${card}`,
  },
  done: 'Done',
  onOffer: 'On offer',
  later: 'Coming up',
  candidates: 'Choose from these',
  mainShow: 'Main Show',
  curtain: 'Curtain',
  deck: 'Deck',
  deckInOrder: 'Deck, in order',
  discards: 'Discards',
  noTroupe: 'Nobody hired yet.',
  action: (/** @type {string} */ card) => `Hire ${card}, or discard it to raise its coins.`,
  cannotHire: (/** @type {string} */ card) => `You cannot hire ${card}, but can raise its coins.`,
  hire: (/** @type {number} */ price) => `Hire for ${price}`,
  raise: (/** @type {number} */ coins) => `Raise ${coins}`,
  coins: (/** @type {number} */ n) => count(n, 'coin'),
  cost: (/** @type {number} */ n) => `Costs ${n}`,
  wouldCopy: (/** @type {string} */ card, /** @type {string} */ show) =>
    `Would now copy ${card}: ${show}`,
  pile: (/** @type {string} */ name, /** @type {number} */ cards) => `${name} (${cards})`,
  cardsOf: (/** @type {string} */ deck) => `The cards of ${deck}`,

  helpTitle: {
    goita: 'Goita, from the Noto coast',
    yose: 'Yose, the variety theatre',
    puzzle: 'Goita puzzles',
  },
  help: {
    goita: [
      'You and the partner opposite race the other pair. Whoever plays all eight pieces first scores their last piece for their side.',
      'A lead is two pieces: one face down, then one face up, which is the attack.',
      'The next player may receive the attack with a matching piece and attack in turn, or pass. A king receives all but lances and pawns.',
      'If all three pass, the attacker leads again. So attack with what the others lack, and let your partner’s attacks stand.',
      'Going out by leading two pieces alike scores double. Six or more pawns in a hand win the deal at once.',
      'The pieces that you can play light up in your hand. If in doubt, ask for a hint.',
    ],
    puzzle: [
      'You join a deal of Goita on your turn. Win it for the points of the goal, wherever the hidden pieces lie and whatever the other three do, your partner included.',
      'Only one first move is sure of the goal. It may be a pass, or an attack that is received and won back.',
      'The others play the toughest defence, with any piece that they could hold. After a wrong move they refute it, and then show hands that fit.',
      'At levels 1, 2 and 3 you hold 4, 6 and 8 pieces. Today’s puzzle is the same for everyone. Your match waits for you meanwhile.',
    ],
    yose: [
      'You run a theatre in Edo. Hire performers, and put on their shows for points.',
      'On your turn do one thing: hire the card on offer, raise money by taking its coins and discarding it, or perform a show.',
      'A show discards its card, unless the card says otherwise. Repertoire lasts while you own the card. A card with a fan leaves after the Main Show.',
      'When the cards run out comes the Main Show, where you perform all that you like. Most points after three rounds wins, but a lead of 3 can end the game sooner.',
      'The rules are those of a published game whose cards were not available, so the built-in deck is our own.',
    ],
  },
};
