import type { Totals } from '@lobscope/ml/backtest/ledger';
import { Field, Float, Int, ObjectType } from 'type-graphql';

const IN_BPS = 'in basis points of turnover. Null with no trade.';

@ObjectType({ description: "Some trades together. Money is an exact decimal, in the currency of the stock's prices." })
export class TradeTotals implements Totals {
  @Field(() => Int, { description: 'Positions that were opened and closed.' })
  trades!: number;

  @Field(() => Int, { description: 'Those with a net profit.' })
  winningTrades!: number;

  @Field(() => Int, { description: "Those that their segment's last book was too thin to close." })
  strandedTrades!: number;

  @Field(() => String, { description: 'The profit before any cost: at the mid-prices of the books that filled them.' })
  gross!: string;

  @Field(() => String, { description: 'What trading at the bid and ask, and not at the mid-price, took.' })
  spread!: string;

  @Field(() => String, { description: 'What fees took.' })
  fees!: string;

  @Field(() => String, { description: 'What stamp duty took.' })
  duty!: string;

  @Field(() => String, { description: 'The gross profit less the spread, fees and duty.' })
  net!: string;

  @Field(() => String, { description: 'The value bought plus the value sold.' })
  turnover!: string;

  @Field(() => String, {
    description: 'The largest fall of the net profit from a peak, reckoned as each trade closes.',
  })
  drawdown!: string;

  @Field(() => Float, { nullable: true, description: `The spread, fees and duty, ${IN_BPS}` })
  costBps!: number | null;

  @Field(() => Float, { nullable: true, description: `The whole cost at which they break even, ${IN_BPS}` })
  breakEvenBps!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: `The fees and duty at which they break even once the spread is paid, ${IN_BPS}`,
  })
  breakEvenFeeBps!: number | null;
}
