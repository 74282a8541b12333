import { graphql, type ResultOf } from '@/api/graphql';
import { DetectionFields } from '@/detection/detection-fields';
import { OutlineFields } from '@/experiments/experiment-query';
import { LiveRunFields } from './live-runs';

const AllScores = graphql(`
  fragment AllScores on Scores {
    precision
    recall
    f1
    accuracy
    mcc
  }
`);

const SplitPartFields = graphql(`
  fragment SplitPartFields on SplitPart {
    firstDay
    lastDay
    samples
    droppedSamples
    classCounts
  }
`);

export const RunQuery = graphql(
  `
    query Run($id: ID!, $isGuest: Boolean! = false) {
      run(id: $id) {
        ...LiveRunFields
        experiment {
          ...OutlineFields
        }
        warnings {
          title
          text
        }
        resumes
        sector
        application {
          runId
          trainedOn
          days
          leftOutDays
        }
        settings
        backend
        device
        version
        dataFingerprint
        parameters
        bestStep
        flatOffset
        logLossBits
        stopReason
        trainSeconds
        labelledTicksPerSecond
        startedAt
        finishedAt
        trials {
          learningRate
          batchSize
          validationF1
          steps
          trainSeconds
          diverged
        }
        validation {
          f1
        }
        test {
          ...AllScores
          samples
          confusion
        }
        baselines {
          momentum {
            ...AllScores
          }
          majority {
            ...AllScores
          }
        }
        detection {
          ...DetectionFields
        }
        split {
          by
          train {
            ...SplitPartFields
          }
          validation {
            ...SplitPartFields
          }
          test {
            ...SplitPartFields
          }
        }
      }
    }
  `,
  [LiveRunFields, OutlineFields, AllScores, SplitPartFields, DetectionFields],
);

export type Run = NonNullable<ResultOf<typeof RunQuery>['run']>;
