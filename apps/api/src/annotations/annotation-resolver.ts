import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { parseInput } from '../errors.js';
import { authorIdOf } from '../experiments/authors.js';
import { Experiment } from '../experiments/experiment-types.js';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import {
  commentSchema,
  MAX_COMMENT_LENGTH,
  MAX_COMMENTS,
  MAX_NOTES_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  renameSchema,
  retagSchema,
  setNotesSchema,
  tagSearchSchema,
} from './annotation-inputs.js';
import { Comment, Tag } from './annotation-types.js';

const EXPERIMENT_ID = { description: "The experiment's id." };
const COMMENT_ID = { description: "The comment's id." };
const COMMENT_TEXT = { description: `Plain text of at most ${MAX_COMMENT_LENGTH} characters.` };

@Resolver()
class LabelResolver {
  @Query(() => [Tag], { description: 'The tags of experiments, the most used first.' })
  tags(
    @Arg('search', () => String, { nullable: true, description: 'Any part of a tag, in any letter case.' })
    search: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { annotations }: Context,
  ): Promise<Tag[]> {
    return annotations.tags(parseInput(tagSearchSchema, { search }).search ?? '', toPage(page));
  }

  @Mutation(() => Experiment, { description: 'Gives an experiment another name, which its share links show too.' })
  renameExperiment(
    @Arg('id', () => ID, EXPERIMENT_ID) id: string,
    @Arg('name', () => String, { description: 'One line of at most 200 characters.' }) name: string,
    @Ctx() { annotations }: Context,
  ): Promise<Experiment> {
    return annotations.rename(id, parseInput(renameSchema, { name }).name);
  }

  @Mutation(() => Experiment, {
    description: `Removes and then adds tags, and leaves the others. An experiment has at most ${MAX_TAGS}.`,
  })
  tagExperiment(
    @Arg('id', () => ID, EXPERIMENT_ID) id: string,
    @Arg('add', () => [String], {
      nullable: true,
      description: `In any letter case. Each has at most ${MAX_TAG_LENGTH} characters, and no comma.`,
    })
    add: string[] | undefined,
    @Arg('remove', () => [String], { nullable: true, description: 'In any letter case. It need not have them.' })
    remove: string[] | undefined,
    @Ctx() { annotations }: Context,
  ): Promise<Experiment> {
    return annotations.retag(id, parseInput(retagSchema, { add, remove }));
  }

  @Mutation(() => Experiment, { description: "Replaces an experiment's notes, unless they have changed meanwhile." })
  setNotes(
    @Arg('id', () => ID, EXPERIMENT_ID) id: string,
    @Arg('notes', () => String, { description: `Plain text of at most ${MAX_NOTES_LENGTH} characters.` })
    notes: string,
    @Arg('replacing', () => String, {
      nullable: true,
      description: 'The notes as you last read them; by default, none. If others are stored, the code is CONFLICT.',
    })
    replacing: string | undefined,
    @Ctx() { annotations }: Context,
  ): Promise<Experiment> {
    return annotations.setNotes(id, parseInput(setNotesSchema, { notes, replacing }));
  }
}

@Resolver(() => Experiment)
class CommentResolver {
  @FieldResolver(() => [Comment], { description: 'What people have said of it, the newest first.' })
  comments(
    @Root() { id }: Experiment,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { annotations }: Context,
  ): Promise<Comment[]> {
    return annotations.comments.of(id, toPage(page));
  }

  @FieldResolver(() => Int, { description: 'How many comments it has.' })
  commentCount(@Root() { id }: Experiment, @Ctx() { annotations }: Context): Promise<number> {
    return annotations.comments.countOf(id);
  }

  @Mutation(() => Comment, { description: `Comments on anyone's experiment. Each holds at most ${MAX_COMMENTS}.` })
  addComment(
    @Arg('experimentId', () => ID, EXPERIMENT_ID) experimentId: string,
    @Arg('text', () => String, COMMENT_TEXT) text: string,
    @Ctx() { annotations, viewer }: Context,
  ): Promise<Comment> {
    return annotations.comments.add(experimentId, authorIdOf(viewer), parseInput(commentSchema, { text }).text);
  }

  @Mutation(() => Comment, { description: 'Rewrites a comment of your own, which is then marked as edited.' })
  editComment(
    @Arg('id', () => ID, COMMENT_ID) id: string,
    @Arg('text', () => String, COMMENT_TEXT) text: string,
    @Ctx() { annotations }: Context,
  ): Promise<Comment> {
    return annotations.comments.edit(id, parseInput(commentSchema, { text }).text);
  }

  @Mutation(() => Comment, { description: "Deletes a comment for good: your own or, for an owner, anyone's." })
  deleteComment(@Arg('id', () => ID, COMMENT_ID) id: string, @Ctx() { annotations }: Context): Promise<Comment> {
    return annotations.comments.delete(id);
  }
}

export const ANNOTATION_RESOLVERS = [LabelResolver, CommentResolver] as const;
