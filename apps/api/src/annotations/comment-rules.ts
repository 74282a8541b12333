import { members, owners, type Rule } from '../access/rules.js';

/** Not even an owner may put words under another's name. A comment that does not exist is the resolver's to report. */
export const writtenComment: Rule<{ id: string }> = {
  refusal: 'Only the member or owner who wrote the comment may edit it.',
  async allows(viewer, { id }, context) {
    if (viewer.kind !== 'person' || !(await members.allows(viewer, {}, context))) return false;
    return (await context.prisma.comment.count({ where: { id, authorId: { not: viewer.id } } })) === 0;
  },
};

export const ownComment: Rule<{ id: string }> = {
  refusal: 'Only an owner, or the member who wrote the comment, may do this.',
  allows: async (...given) => (await owners.allows(...given)) || writtenComment.allows(...given),
};
