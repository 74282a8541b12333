import { NUMBER_FIELDS } from '@lobscope/ml/backtest/setting-fields';
import { capitalise } from '@lobscope/ml/comparison/wording';
import { Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';

const DutySide = { buys: 'buys', sells: 'sells', both: 'both' } as const;

registerEnum(DutySide, 'DutySide', 'The orders that pay stamp duty.', {
  buys: 'Purchases, also those that close a short position.',
  sells: 'Sales, also short ones.',
  both: 'Every order.',
});

const DUTY_ON = 'Which orders pay the stamp duty';
const LONG_ONLY = 'Whether it never sells short';

@InputType({ description: 'How a backtest trades, and what that costs. What is left out takes its default.' })
export class BacktestInput {
  @Field(() => DutySide, { nullable: true, description: `${DUTY_ON}. Default: as in the stock's market, or both.` })
  dutyOn?: keyof typeof DutySide;

  @Field(() => Boolean, { nullable: true, description: `${LONG_ONLY}. Default: false.` })
  longOnly?: boolean;
}

@ObjectType({ description: 'How a backtest trades, and what that costs.' })
export class BacktestSettings {
  @Field(() => DutySide, { description: `${DUTY_ON}.` })
  dutyOn!: keyof typeof DutySide;

  @Field(() => Boolean, { description: `${LONG_ONLY}.` })
  longOnly!: boolean;
}

for (const [name, { meaning, least, most, decimals, usual }] of Object.entries(NUMBER_FIELDS)) {
  const scalar = decimals === 0 ? Int : Float;
  const sentence = capitalise(meaning);
  const description = `${sentence}, from ${least} to ${most}. Default: ${usual}.`;
  Field(() => scalar, { nullable: true, description })(BacktestInput.prototype, name);
  const nullable = name === 'threshold';
  Field(() => scalar, { nullable, description: `${sentence}.${nullable ? ' Null unless it was given.' : ''}` })(
    BacktestSettings.prototype,
    name,
  );
}
