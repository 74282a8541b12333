import type { Choice, SettingKind } from '../experiments/study-types.js';
import { DESCRIBED_STUDIES } from '../experiments/spec-input.js';
import { STUDIES } from '../experiments/studies/registry.js';
import { Prisma } from '../generated/client.js';
import { finderOf, listNames, refuse, type Named } from './names.js';

export interface KnownSetting extends Named {
  readonly title: string;
  readonly kind: SettingKind;
  readonly studies: string[];
  readonly choices?: readonly string[];
}

export const TITLED: readonly Choice[] = STUDIES.flatMap(({ about }) => [
  ...about.models,
  ...about.encoders,
  ...about.detectors,
]);

const splitWords = (name: string, gap: string): string => name.replace(/[A-Z]/g, (first) => gap + first.toLowerCase());

/** A run's settings are not quite a spec's, so their names come from an example and the rest from the spec's fields. */
const OF_EACH_STUDY = STUDIES.flatMap((study, at): KnownSetting[] => {
  const { name: studyName, settings: ofSpec } = DESCRIBED_STUDIES[at];
  const studies = [studyName];
  const [[example]] = study.jobs(study.specSchema.parse({ study: studyName, stocks: ['A'] }));
  return Object.entries<unknown>(example).flatMap(([name, value]): KnownSetting | KnownSetting[] => {
    if (name === 'dates') {
      return ofSpec.flatMap(({ name: bound, title, kind }) =>
        kind === 'date' ? { name: `dates.${splitWords(bound, '.')}`, title, kind, studies, aliases: [bound] } : [],
      );
    }
    const source = ofSpec.find((each) => each.name === name || each.name === `${name}s`);
    if (!source) {
      const title = name[0].toUpperCase() + splitWords(name.slice(1), ' ');
      return { name, title, kind: typeof value === 'boolean' ? 'boolean' : 'number', studies };
    }
    const title = source.name === name ? source.title : source.title.replace(/s$/, '');
    return { name, title, kind: source.kind, choices: source.choices, studies, aliases: [source.name, title] };
  });
});

export const RUN_SETTINGS: readonly KnownSetting[] = [...Map.groupBy(OF_EACH_STUDY, ({ name }) => name).values()].map(
  (alike) => ({ ...alike[0], studies: alike.flatMap(({ studies }) => studies) }),
);

const findSetting = finderOf(RUN_SETTINGS);

export function settingNamed(typed: string): KnownSetting {
  return findSetting(typed) ?? refuse(`There is no setting "${typed}". The settings are: ${listNames(RUN_SETTINGS)}.`);
}

/** As jsonb, from `"Run" r`. SQL's null means that the run has no such setting. */
export function settingValue({ name }: Named): Prisma.Sql {
  const path = name.split('.');
  const whole = Prisma.sql`(r.settings -> ${path[0]}::text)`;
  // The parts of an unset object are unset too.
  return path.length > 1 ? Prisma.sql`coalesce(r.settings #> ${path}::text[], ${whole})` : whole;
}
