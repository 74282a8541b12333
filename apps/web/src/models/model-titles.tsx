import { createContext, use, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';

const ModelsQuery = graphql(`
  query Models {
    studies {
      models {
        name
        title
      }
      encoders {
        name
        title
      }
      detectors {
        name
        title
      }
    }
  }
`);

const Models = createContext<ResultOf<typeof ModelsQuery> | undefined>(undefined);

export function ModelTitles({ children }: { children: ReactNode }): ReactNode {
  return <Models value={useData(ModelsQuery, {}).data}>{children}</Models>;
}

/** Also knows the encoders and detectors. */
export function useModelTitle(): (name: string) => string {
  const models = use(Models)?.studies.flatMap((study) => [...study.models, ...study.encoders, ...study.detectors]);
  return (name) => models?.find((model) => model.name === name)?.title ?? name;
}
