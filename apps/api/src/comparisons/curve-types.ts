import { Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';

export const CurveMeasure = {
  validationF1: 'validationF1',
  validationLoss: 'validationLoss',
  trainLoss: 'trainLoss',
} as const;
export type CurveMeasure = keyof typeof CurveMeasure;
registerEnumType(CurveMeasure, {
  name: 'CurveMeasure',
  description: 'What a training curve shows.',
  valuesConfig: {
    validationF1: { description: 'Macro F1 on validation data. Only the price study has it.' },
    validationLoss: { description: 'The loss on validation data.' },
    trainLoss: { description: 'The mean training loss since the validation before.' },
  },
});

export const CurveAxis = { epoch: 'epoch', step: 'step', trainSeconds: 'trainSeconds' } as const;
export type CurveAxis = keyof typeof CurveAxis;
registerEnumType(CurveAxis, {
  name: 'CurveAxis',
  description: 'What a training curve runs along.',
  valuesConfig: {
    epoch: { description: 'Passes over the training samples.' },
    step: { description: "Updates of the weights, with those of a grid search's earlier trials." },
    trainSeconds: { description: "Seconds of training, with those of a grid search's earlier trials." },
  },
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
