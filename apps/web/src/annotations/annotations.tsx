export { DiscussionPanel } from './discussion-panel';
export { ExperimentLabels } from './experiment-labels';
