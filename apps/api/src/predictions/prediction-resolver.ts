import { externalModel } from '@lobscope/ml/price/external/naming';
import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { found } from '../errors.js';
import { authorIdOf } from '../experiments/authors.js';
import { Experiment } from '../experiments/experiment-types.js';
import type { Context } from '../server/context.js';
import { ApplyInput, ExternalModel } from './prediction-types.js';

const toExternalModel = (name: string): ExternalModel => ({ name, model: externalModel(name) });

@Resolver(() => Experiment)
export class PredictionResolver {
  @FieldResolver(() => [ExternalModel], { description: 'In the order of their upload.' })
  async externalModels(@Root() { id }: Experiment, @Ctx() { predictions }: Context): Promise<ExternalModel[]> {
    return (await predictions.externalNames(id)).map(toExternalModel);
  }

  @Mutation(() => ExternalModel, {
    description:
      "Scores predictions for an experiment's samples, and adds a finished run for each stock, horizon and seed.",
  })
  async scorePredictions(
    @Arg('experimentId', () => ID, { description: 'The price experiment whose samples were predicted.' })
    experimentId: string,
    @Arg('name', () => String, { description: 'What to call the model, in at most 60 characters.' }) name: string,
    @Arg('uploads', () => [ID], { description: 'Ids from POST /uploads.' }) uploads: string[],
    @Ctx() { predictions }: Context,
  ): Promise<ExternalModel> {
    return toExternalModel(await predictions.score({ experimentId, name, uploads }));
  }

  @Mutation(() => Experiment, { description: "Deletes an external model's runs and predictions." })
  async removeExternalModel(
    @Arg('experimentId', () => ID, { description: 'The experiment that it was uploaded to.' }) experimentId: string,
    @Arg('name', () => String, { description: "The model's name, in any letter case." }) name: string,
    @Ctx() { experiments, predictions }: Context,
  ): Promise<Experiment> {
    const experiment = found(await experiments.find(experimentId), 'experiment', experimentId);
    await predictions.remove({ experimentId, name });
    return experiment;
  }

  @Mutation(() => Experiment, {
    description:
      "Queues a trained model's scoring on other days or stocks, leaving out the days that it trained or validated on.",
  })
  applyRun(
    @Arg('input', () => ApplyInput, { description: 'The run, and where to apply it.' }) input: ApplyInput,
    @Ctx() { predictions, viewer }: Context,
  ): Promise<Experiment> {
    return predictions.apply(input, authorIdOf(viewer));
  }
}
