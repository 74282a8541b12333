import type { ReactNode } from 'react';
import { ModelName } from '@/models/model-name';
import type { Stock } from '@/stocks/stock-fields';
import { modelHint } from './model-hint';
import type { Study } from './studies';

interface Label {
  readonly title: ReactNode;
  readonly hint?: string;
}

export type ChoiceLabels = Partial<Record<string, Label>>;

function labelled<Choice extends { name: string }>(
  choices: readonly Choice[],
  label: (choice: Choice) => Label,
): ChoiceLabels {
  return Object.fromEntries(choices.map((choice) => [choice.name, label(choice)]));
}

/** Readable names for the choices of a setting that lists some of the study's own parts. */
export function choiceLabels(study: Study, setting: string, chosen: readonly Stock[]): ChoiceLabels {
  switch (setting) {
    case 'models':
      return labelled(study.models, (model) => ({
        title: <ModelName model={model.name} />,
        hint: modelHint(model, chosen),
      }));
    case 'encoders':
    case 'detectors':
      return labelled(study[setting], ({ title, description }) => ({ title, hint: description }));
    case 'bookEncoders':
      return { ...labelled(study.encoders, ({ title }) => ({ title })), ladder: { title: 'Ladder' } };
    case 'label':
      return { shipped: { title: 'shipped (FI-2010 only)' } };
    case 'preset':
      return labelled(study.presets, ({ title, description }) => ({ title: `${title}: ${description}` }));
    default:
      return {};
  }
}
