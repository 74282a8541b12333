import type { TokenRows } from '../../engine/ops/embedded-convolution.js';
import { EMPTY_TOKEN, UNSEEN_TOKEN } from '../data/vocabulary.js';
import type { BrokerView, InputShape, ModelInputs } from '../models/model.js';
import { withChanges } from '../queues/change-rows.js';

/** All that Fusion learns from the queues: who joined, who left and who stands. */
interface DisclosedRows {
  readonly present: TokenRows;
  /** Where identities are delayed, these have them, and the present rows have none. */
  readonly late?: TokenRows;
}

/** Brokers are hidden only after the queues are lined up, as a feed with order numbers would show every move. */
export function disclosedRows(
  inputs: ModelInputs,
  view: BrokerView,
  { shownAs }: Pick<InputShape, 'shownAs'>,
): DisclosedRows {
  const present = withChanges(inputs.brokers(view));
  const late = inputs.lateBrokers?.(view);
  if (!late && !shownAs) return { present };
  const { tokens } = present;
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at] !== EMPTY_TOKEN) tokens[at] = shownAs?.[tokens[at]] ?? UNSEEN_TOKEN;
  }
  return { present, late: late && withChanges(late) };
}
