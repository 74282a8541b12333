import type { Rules } from '../expected.fixture.js';

export default (({ price, comment, make }) => {
  const [experiment, saying] = [`id: "${price.id}"`, `experimentId: "${price.id}", text: "Private comment"`];
  return {
    query: { tags: ['viewer'] },
    mutation: {
      renameExperiment: ['author', `${experiment}, name: "Renamed"`],
      tagExperiment: ['author', `${experiment}, add: ["another"]`],
      setNotes: ['author', `${experiment}, notes: "Private note"`],
      addComment: ['member', saying],
      editComment: [['author'], `id: "${comment.id}", text: "Private comment, edited"`],
      deleteComment: ['author', async () => `id: "${(await make(`addComment(${saying}) { id }`)).id}"`],
    },
    closedToGuests: 'Experiment.tags Experiment.notes Experiment.comments Experiment.commentCount',
  };
}) satisfies Rules;
