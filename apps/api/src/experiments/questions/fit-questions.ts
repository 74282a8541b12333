import { formatCount } from '@lobscope/market/wording';
import { count, list } from '@lobscope/ml/comparison/wording';
import { stockFields } from '@lobscope/ml/study/shared-fields';
import { z } from 'zod';
import { parseInput } from '../../errors.js';
import type { Context } from '../../server/context.js';
import { findStocks, HAS_DAYS } from '../../stocks/stock-service.js';
import type { Stock } from '../../stocks/stock-types.js';
import type { Question } from '../study-types.js';
import { QUESTIONS, usableTicks, type QuestionDefinition } from './questions.js';

/** With fewer, a test part holds hardly a window and its horizon. */
const LEAST_TICKS = 2000;
const ENOUGH_TICKS = `${formatCount(LEAST_TICKS)} usable ticks`;

const symbolsOf = (stocks: readonly Stock[]): string[] => stocks.map(({ symbol }) => symbol);

export async function fitQuestions(
  { prisma, stocks }: Pick<Context, 'prisma' | 'stocks'>,
  given: { stocks?: string[]; sectors?: string[] },
): Promise<Question[]> {
  const choice = parseInput(z.object(stockFields), given);
  const areChosen = Boolean(choice.stocks ?? choice.sectors);
  const atHand = await (areChosen ? stocks.select(choice) : findStocks(prisma, { where: HAS_DAYS }));
  return QUESTIONS.map((question) => fitQuestion(question, atHand, areChosen));
}

/** It keeps every chosen stock that it can use. Otherwise it picks a few. */
export function fitQuestion(question: QuestionDefinition, atHand: readonly Stock[], areChosen: boolean): Question {
  const { name, title, description, need } = question;
  const suited = atHand.filter((stock) => need?.isMetBy(stock) ?? true);
  const fitting = suited.filter((stock) => usableTicks(stock) >= LEAST_TICKS);
  if (fitting.length === 0) {
    const lacking = need && suited.length === 0 ? need.words : ENOUGH_TICKS;
    return { name, title, description, spec: null, fit: `Needs a${areChosen ? ' chosen' : ''} stock with ${lacking}.` };
  }
  const taken = areChosen ? fitting : pickFrom(fitting, question);
  const kept = new Set(taken);
  const leftOut = areChosen ? atHand.filter((stock) => !kept.has(stock)) : [];
  const { study, ...settings } = question.settings(taken);
  return {
    name,
    title,
    description,
    spec: { study, stocks: symbolsOf(taken), ...settings },
    fit: `On ${describeStocks(taken)}${leftOut.length > 0 ? `, without ${list(symbolsOf(leftOut), 3)}` : ''}.`,
  };
}

/** A mean over real and simulated stocks would say nothing of either. */
function pickFrom(fitting: readonly Stock[], question: QuestionDefinition): Stock[] {
  const real = fitting.filter(({ simulated }) => !simulated);
  const longestFirst = (real.length > 0 ? real : fitting).toSorted((a, b) => usableTicks(b) - usableTicks(a));
  const picked = new Set(question.pick(longestFirst));
  return fitting.filter((stock) => picked.has(stock));
}

function describeStocks(stocks: readonly Stock[]): string {
  const sectors = new Set(stocks.flatMap(({ sector }) => sector ?? [])).size;
  const which = stocks.length <= 2 ? list(symbolsOf(stocks)) : count(stocks.length, 'stock');
  const simulated = stocks.some((stock) => stock.simulated) ? ' (simulated data)' : '';
  return `${which}${sectors > 1 ? ` in ${count(sectors, 'sector')}` : ''}${simulated}`;
}
