import { marketOf } from '@lobscope/market/markets/registry';
import { MIN_SLICES } from '../comparison/bootstrap.js';
import { toNotes, type Finding, type Note } from '../comparison/note.js';
import { count } from '../comparison/wording.js';
import { isExternal } from '../price/external/naming.js';
import type { Subject } from './answer.js';
import type { BacktestResult } from './backtest.js';
import type { GivenSettings } from './setting-fields.js';
import type { Tape } from './tape.js';
import { FEW_TRADES } from './threshold.js';

function whyUnchosen({ hasProbabilities, validation }: Tape, { isApplied }: Subject): string {
  if (!hasProbabilities)
    return 'This model gave no probabilities, so it and the momentum rule trade every move that they predict.';
  if (validation.length > 0) {
    return `No threshold made ${FEW_TRADES} trades on validation data, so the model trades every move that it predicts.`;
  }
  const [cause, remedy] = isApplied
    ? [
        'An applied model has no validation data here',
        'You may give the threshold from the backtest of the run that trained it.',
      ]
    : [
        'No predictions for validation samples are stored for this model',
        'Upload it again with them to have a threshold chosen.',
      ];
  return `${cause}, so it and the momentum rule trade every move that they predict. ${remedy}`;
}

function strandedWarning({ model, momentum }: BacktestResult): Finding {
  const [own, others] = [model, momentum].map(({ totals }) => totals.strandedTrades);
  return (
    own + others > 0 &&
    `A segment's last book was too thin to close ${count(own, 'trade')} of the model and ${others} of the momentum rule. ` +
      'The rest is valued one tick beyond the deepest displayed price, and could have cost more. Try a smaller order.'
  );
}

function intervalRemark({ slicing, slices: { length } }: Tape): string {
  if (length < MIN_SLICES) {
    return `There is no interval, since that needs ${MIN_SLICES} days or blocks of test samples, and this run has ${count(length, 'block')}.`;
  }
  const units = slicing === 'days' ? 'the test days' : `${length} blocks of the test samples`;
  return `Intervals come from resampling ${units}. They leave out the noise of training and of choosing the threshold.`;
}

/** What limits the reading of a backtest. */
export function backtestNotes(tape: Tape, subject: Subject, given: GivenSettings, result: BacktestResult): Note[] {
  const { thresholdSource, paidOnValidation, totals } = result.model;
  const { latencyMs, longOnly } = result.settings;
  const unchosen = thresholdSource === 'none';
  return toNotes(
    {
      'Simulated data':
        (subject.simulated && `Simulated data: ${subject.stock}. Results on it say nothing about a real market.`) ||
        (subject.trainedOnSimulated && 'This model was trained on a simulated stock.'),
      'Too thin to close': strandedWarning(result),
      'Nothing paid on validation data':
        paidOnValidation === false &&
        `No threshold with ${FEW_TRADES} trades or more made a profit there, so a trader would have stayed out. The figures are for the one that lost least.`,
      'No threshold': unchosen && whyUnchosen(tape, subject),
      'A given threshold':
        thresholdSource === 'given' &&
        "The model's threshold was given, and not chosen on validation data. Trying several and keeping the best tunes it on the test days.",
      'Chosen on later days':
        thresholdSource === 'validation' &&
        tape.validation[0].day > tape.test[0].day &&
        'The validation days, which chose the threshold, come after the test days.',
      'Uploaded predictions':
        isExternal(subject.model) && 'Nothing shows that these predictions were made without looking ahead.',
      'No stamp duty':
        given.dutyBps === undefined &&
        !marketOf(subject.stock) &&
        `The market of ${subject.stock} is not known, so no stamp duty is charged. Give its rate if there is one.`,
      'No latency': latencyMs === 0 && 'Each order fills on the very book that prompted it, which no trader can do.',
      'Few trades':
        totals.trades > 0 && totals.trades < FEW_TRADES && `The model made only ${count(totals.trades, 'trade')}.`,
      'Cut short': subject.cutShort && "maxSeconds cut this model's training short.",
    },
    [
      intervalRemark(tape),
      'A position closes on the last book before a halt or a price limit, which no trader could foresee.',
      `Orders do not move the market, ${longOnly ? '' : 'a short sale costs nothing extra, '}and shares may be sold on the day that they are bought, which mainland China forbids.`,
    ],
  );
}
