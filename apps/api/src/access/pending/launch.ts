import { ownComment, writtenComment } from '../../annotations/comment-rules.js';
import type { FIELD_RULES } from '../field-rules.js';
import { members, ownExperiment, people } from '../rules.js';

export const RULES: typeof FIELD_RULES = {
  Query: [[people, 'questions tags']],
  Mutation: [
    [ownExperiment, 'renameExperiment tagExperiment setNotes'],
    [members, 'addComment'],
    [writtenComment, 'editComment'],
    [ownComment, 'deleteComment'],
  ],
  Experiment: [[people, 'commentCount comments notes requestedBackend tags']],
};
export const UNSHARED: string[] = ['Comment', 'Question', 'Tag'];
