import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';

export const LaunchFormQuery = graphql(`
  query LaunchForm {
    backends
    studies {
      name
      title
      description
      encoders {
        name
        title
        description
      }
      detectors {
        name
        title
        description
      }
      presets {
        name
        title
        description
      }
      models {
        name
        title
        description
        reads
      }
      settings {
        name
        title
        description
        kind
        list
        required
        advanced
        sweptByPreset
        default
        presetDefaults
        choices
        minimum
        maximum
      }
    }
  }
`);

export const LaunchExperiment = graphql(`
  mutation LaunchExperiment(
    $spec: ExperimentSpec!
    $name: String
    $tags: [String!]
    $notes: String
    $backend: String
    $idempotencyKey: String
  ) {
    launchExperiment(
      spec: $spec
      name: $name
      tags: $tags
      notes: $notes
      backend: $backend
      idempotencyKey: $idempotencyKey
    ) {
      id
    }
  }
`);

export type Study = ResultOf<typeof LaunchFormQuery>['studies'][number];
export type Setting = Study['settings'][number];
export type Launch = Omit<VariablesOf<typeof LaunchExperiment>, 'idempotencyKey'>;
export type Spec = Launch['spec'];
