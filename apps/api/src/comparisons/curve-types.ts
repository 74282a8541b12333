import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';

export const CurveMeasure = {
  validationF1: 'validationF1',
  validationLoss: 'validationLoss',
  trainLoss: 'trainLoss',
} as const;
export type CurveMeasure = keyof typeof CurveMeasure;
registerEnum(CurveMeasure, 'CurveMeasure', 'What a training curve shows.', {
  validationF1: 'Macro F1 on validation data. Only the price study has it.',
  validationLoss: 'The loss on validation data.',
  trainLoss: 'The mean training loss since the validation before.',
});

export const CurveAxis = { epoch: 'epoch', step: 'step', trainSeconds: 'trainSeconds' } as const;
export type CurveAxis = keyof typeof CurveAxis;
registerEnum(CurveAxis, 'CurveAxis', 'What a training curve runs along.', {
  epoch: 'Passes over the training samples.',
  step: "Updates of the weights, with those of a grid search's earlier trials.",
  trainSeconds: "Seconds of training, with those of a grid search's earlier trials.",
});

@ObjectType({ description: "One run's thinned curve. Of a grid search, it is the chosen trial's." })
export class RunCurve {
  @Field(() => ID, { description: 'Its run.' })
  runId!: string;

  @Field(() => [Float], { description: 'Places along the axis, in order.' })
  x!: number[];

  @Field(() => [Float], { description: 'The measure at each place.' })
  y!: number[];
}

@ObjectType({ description: "The mean of some runs' curves, read off at the places of the one that goes furthest." })
export class MeanCurve {
  @Field(() => [Float], { description: 'Places along the axis, in order. Empty if no run has a curve.' })
  x!: number[];

  @Field(() => [Float], { description: 'The mean at each place, over the runs that reach it.' })
  mean!: number[];

  @Field(() => [Float], { nullable: 'items', description: 'Their sample standard deviation. Null for one run.' })
  sd!: (number | null)[];

  @Field(() => [Int], { description: 'How many runs reach each place. It falls as they stop early.' })
  counts!: number[];

  @Field(() => [RunCurve], { description: 'The single curves.' })
  runs!: RunCurve[];
}
