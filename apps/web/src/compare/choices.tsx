import type { ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox';
import { Segmented } from '@/ui/segmented';
import { Select } from '@/ui/select';
import { pushUrlValues, useUrlChoice, useUrlText } from '@/ui/url-state';
import styles from './compare.module.css';
import type { Comparison, Metric } from './comparison-query';
import { METRIC_TITLES, termsOf } from './study-terms';

const MOST_SEGMENTS = 4;

/** A choice that is kept in the address, and its control: a strip where it is short, and otherwise a menu. */
export function useChoice<Choice extends string | number>(
  name: string,
  label: string,
  choices: readonly Choice[],
  titleOf: (choice: Choice) => string,
  mostSegments = MOST_SEGMENTS,
): [Choice, ReactNode] {
  const [value, onChange] = useUrlChoice(name, choices);
  if (choices.length <= Math.max(1, mostSegments))
    return [value, <Segmented key={name} {...{ label, choices, titleOf, value, onChange }} />];
  return [value, <Select key={name} className={styles.menu} {...{ label, choices, titleOf, value, onChange }} />];
}

export function useMetric(comparison: Comparison): [Metric, ReactNode] {
  return useChoice('metric', 'Score', termsOf(comparison).metrics, (metric) => METRIC_TITLES[metric]);
}

/** Null in the spoofing study. */
export function useHorizon({ coverage }: Comparison): [number | null, ReactNode] {
  const horizons = coverage.flatMap(({ horizon }) => horizon ?? []);
  const [horizon, control] = useChoice('k', 'Horizon', horizons, (each) => `k = ${each}`);
  return [horizons.length > 0 ? horizon : null, control];
}

export function useSingleRuns(): [boolean, ReactNode] {
  const isOn = useUrlText('singles') === 'yes';
  return [
    isOn,
    <Checkbox key="singles" checked={isOn} onChange={(checked) => pushUrlValues({ singles: checked ? 'yes' : null })}>
      Each seed
    </Checkbox>,
  ];
}
