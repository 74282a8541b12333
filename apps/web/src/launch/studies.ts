import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';
import { StockFields } from '@/stocks/stock-fields';

export const LaunchFormQuery = graphql(
  `
    query LaunchForm {
      stocks {
        ...StockFields
      }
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
  `,
  [StockFields],
);

export const LaunchExperiment = graphql(`
  mutation LaunchExperiment($spec: ExperimentSpec!, $name: String, $backend: String) {
    launchExperiment(spec: $spec, name: $name, backend: $backend) {
      id
    }
  }
`);

export type Study = ResultOf<typeof LaunchFormQuery>['studies'][number];
export type Setting = Study['settings'][number];
export type Spec = VariablesOf<typeof LaunchExperiment>['spec'];
