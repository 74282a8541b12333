import type { Metric } from '@lobscope/ml/comparison/results';
import { ArgsType, Field, Int } from 'type-graphql';
import { Grouping } from '../experiments/experiment-types.js';
import { registerEnum } from '../server/described.js';

const MacroScore = { precision: 'precision', recall: 'recall', f1: 'f1' } satisfies Record<Metric, Metric>;
registerEnum(MacroScore, 'MacroScore', 'A score of the price study, averaged over down, flat and up.', {
  precision: "The share of a class's predictions that were right.",
  recall: "The share of a class's samples that were found.",
  f1: 'The harmonic mean of precision and recall.',
});

@ArgsType()
export class SummaryArgs {
  @Field(() => Int, { nullable: true, description: 'Of the price study: one horizon, in ticks, in place of each.' })
  horizon?: number | null;

  @Field(() => MacroScore, { defaultValue: 'f1', description: 'Of the price study: the score that is compared.' })
  metric!: Metric;

  @Field(() => Grouping, { defaultValue: 'all', description: 'Whether it is about a stock, a sector or all.' })
  by!: Grouping;

  @Field(() => String, { nullable: true, description: 'That symbol or sector. Null is the stocks with no sector.' })
  group?: string | null;
}

@ArgsType()
class GroupArgs {
  @Field(() => Grouping, { description: 'Which stocks are taken together.' })
  by!: Grouping;

  @Field(() => [String], { nullable: true, description: 'Only the groups that hold one of these symbols.' })
  stocks?: string[] | null;
}

@ArgsType()
export class PriceGroupArgs extends GroupArgs {
  @Field(() => Int, { nullable: true, description: 'Only this horizon, in ticks.' })
  horizon?: number | null;
}

@ArgsType()
export class DetectionGroupArgs extends GroupArgs {
  @Field(() => String, { nullable: true, description: 'Only the variant with this label.' })
  label?: string | null;
}

interface Grouped {
  readonly by: Grouping;
  readonly stocks: readonly string[];
  readonly horizon?: number;
  readonly label?: string;
}

export function selectGroups<Item extends Grouped>(
  items: readonly Item[] | undefined = [],
  { by, stocks, horizon, label }: PriceGroupArgs & DetectionGroupArgs,
): Item[] {
  const symbols = stocks && new Set(stocks);
  return items.filter(
    (each) =>
      each.by === by &&
      each.horizon === (horizon ?? each.horizon) &&
      each.label === (label ?? each.label) &&
      (!symbols || each.stocks.some((symbol) => symbols.has(symbol))),
  );
}
