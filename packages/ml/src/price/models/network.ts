import { ParameterLayout } from '../../engine/parameters.js';
import type { InputFit } from '../data/dataset.js';
import { FIRST_BROKER_TOKEN } from '../data/vocabulary.js';
import { QUEUE_MOVE_COLUMNS } from '../inputs/queue-moves.js';
import { inputEncoding } from '../inputs/registry.js';
import type { PriceRunSettings } from '../settings.js';
import type { Reader, Stages } from './model.js';
import { priceModelEntry } from './registry.js';

/** A model built for one shape of input. It holds no tensors: weights come with each pass. */
export interface Network extends Stages {
  readonly layout: ParameterLayout;
  /** Both stages. */
  readonly logits: Reader;
}

export async function buildNetwork(settings: PriceRunSettings, fit: InputFit): Promise<Network> {
  const { model } = await priceModelEntry(settings.model).load();
  const { brokerSlots, embeddingWidth } = settings;
  const { levels, vocabulary, shownAs, trackRecords } = fit;
  const columns = inputEncoding(settings.inputs, fit.edition).columns(levels).length;
  const tokens = FIRST_BROKER_TOKEN + vocabulary.length;
  const queueMoveColumns = settings.queueMoves ? QUEUE_MOVE_COLUMNS.length : 0;
  const layout = new ParameterLayout();
  const stages = model(layout, {
    columns,
    levels,
    brokerSlots,
    tokens,
    embeddingWidth,
    queueMoveColumns,
    shownAs,
    trackRecords,
  });
  return { ...stages, layout, logits: (inputs, pass) => stages.finish(stages.read(inputs, pass), pass) };
}
