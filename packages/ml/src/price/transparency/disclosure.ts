import type { StockData } from '../../study/stock-data.js';
import { joinQueues, type QueueRows } from '../data/queue-join.js';
import type { Series, TickRange } from '../data/series.js';
import { EMPTY_TOKEN, FIRST_BROKER_TOKEN, tokenise, UNSEEN_TOKEN } from '../data/vocabulary.js';
import type { PriceRunSettings } from '../settings.js';
import { groupByActivity } from './activity-groups.js';
import { stepNamed } from './steps.js';

/**
 * What each token is shown as, at a step that hides who the brokers are: all as the unseen token, or as a token for
 * each group, where the unseen one stands for those in none. `queues` holds tokens.
 */
export function fitShownTokens(
  { model, brokerGroups }: Pick<PriceRunSettings, 'model' | 'brokerGroups'>,
  vocabulary: readonly number[],
  queues: QueueRows,
  trainingSpans: readonly TickRange[],
): number[] | undefined {
  const shown = stepNamed(model)?.brokers;
  if (shown !== 'nothing' && shown !== 'group') return undefined;
  const shownAs = Array<number>(FIRST_BROKER_TOKEN + vocabulary.length).fill(UNSEEN_TOKEN);
  shownAs[EMPTY_TOKEN] = EMPTY_TOKEN;
  if (shown === 'nothing') return shownAs;

  const tokenOf = new Map(vocabulary.map((broker, at) => [broker, FIRST_BROKER_TOKEN + at]));
  const groups =
    brokerGroups?.map((brokers) => brokers.flatMap((broker) => tokenOf.get(broker) ?? [])) ??
    groupByActivity(queues, trainingSpans);
  // A model has only as many tokens as there are brokers.
  const shownGroups = groups.length > vocabulary.length ? groups.filter((tokens) => tokens.length > 0) : groups;
  for (const [at, tokens] of shownGroups.entries())
    for (const token of tokens) shownAs[token] = FIRST_BROKER_TOKEN + at;
  return shownAs;
}

/** As tokens, for a step that delays identities. Until a segment is as old as the delay, they are empty. */
export async function joinLateQueues(
  { queues: blocks }: StockData,
  series: Series,
  { model, brokerSlots: slots, queueLagMs }: PriceRunSettings,
  vocabulary: readonly number[],
  signal: AbortSignal,
): Promise<QueueRows | undefined> {
  const delaySeconds = stepNamed(model)?.delaySeconds;
  if (!delaySeconds) return undefined;
  const { rows } = await joinQueues(series, blocks, { slots, lagMs: queueLagMs + 1000 * delaySeconds }, signal);
  tokenise(rows, vocabulary);
  return rows;
}
