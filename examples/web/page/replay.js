// Draws a replay: the table with open hands, the controls that step through it, and its analysis.
import { CERTAIN, language, percent, words } from '../words/language.js';
import { find, h, say } from './dom.js';
import { drawTable } from './games.js';
import { drawLog, headlines } from './log.js';
import { drawScoreSheet } from './score-sheet.js';

/** @import { Replay } from '../model/replay.js' */

/** @param {Replay} replay */
export function drawReplay(replay) {
  const { state, shown, step, length } = replay;
  const events = state.events(0, language).filter((event) => event.step <= length);
  const soFar = events.filter((event) => event.step <= step);
  const slider = find('#step', HTMLInputElement);

  drawTable(shown, soFar);
  Object.assign(slider, { max: length, value: step });
  slider.oninput = () => replay.seek(slider.valueAsNumber);
  say('#happened', headlines(soFar.filter((event) => event.step === step)));
  drawScoreSheet(state, events, (first) => replay.seek(first));
  drawLog(state.game, soFar, step - 1);
  drawAnalysis(replay);
}

/**
 * The graph of the odds, with a mark for each slip, and the verdict on the move that is shown.
 * @param {Replay} replay
 */
export function drawAnalysis(replay) {
  const { odds, step, length, verdicts, isAnalysed } = replay;
  const x = (/** @type {number} */ at) => (100 * (at - 1)) / Math.max(length - 1, 1);
  const y = (/** @type {number} */ at) => 100 * (1 - (odds[at] ?? odds[at - 1]) / CERTAIN);
  const points = odds.map((_, at) => `${x(at)},${y(at)}`).slice(1);
  const slips = replay.slips();
  const marks = slips.map(([at, { grade }]) =>
    h('i', { 'data-grade': grade, style: `left: ${x(at)}%; top: ${y(at)}%` }),
  );
  const chance = odds[step] === undefined ? '' : words.odds(percent(odds[step]));

  find('#graph', SVGElement).dataset.analysed = String(isAnalysed);
  find('#odds', SVGElement).setAttribute(
    'points',
    `0,50 ${points.join(' ')} ${x(odds.length - 1)},50`,
  );
  find('#marks').replaceChildren(...marks, h('b', { style: `left: ${x(step)}%` }));
  say('#progress', `${words.progress(step, length)} ${chance}`);
  say('#verdict', replay.verdictTexts(language).join(words.space).trim());
  find('#verdict').dataset.grade = verdicts.get(step)?.grade ?? '';
  say('#next-slip', isAnalysed || slips.length > 0 ? words.slips(slips.length) : words.analysing);
  find('#next-slip', HTMLButtonElement).disabled = slips.length === 0;
  find('#next-slip').onclick = () => replay.seek((slips.find(([at]) => at > step) ?? slips[0])[0]);
}
