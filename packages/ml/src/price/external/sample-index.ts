import { PARTS, type Part } from '../../study/parts.js';
import { formatSampleId, splitSampleId } from '../data/sample-ids.js';
import type { Selection } from '../data/selection.js';
import type { TickRange } from '../data/series.js';
import type { Scorable } from '../scoring.js';

/** The samples of one stock and horizon. */
export interface SampleSet {
  readonly symbol: string;
  readonly horizon: number;
  readonly samples: Scorable;
}

interface SamplePlace {
  readonly set: SampleSet;
  readonly part: Part;
  /** Among the samples of its part. */
  readonly index: number;
}

/** Its ticks are counted within its day, and its index is that of its first sample. */
type Span = SamplePlace & TickRange & { readonly day: string };

/** Finds an experiment's samples by their ids. It holds a range for each segment, and no id. */
export class SampleIndex {
  readonly sets: SampleSet[] = [];
  private readonly spansByDay = new Map<string, Span[]>();

  add({ series, joined: _, ...samples }: Selection, horizon: number): void {
    const set = { symbol: series.symbol, horizon, samples };
    const dayStarts = new Map(series.days.map(({ day, start }) => [day, start]));
    this.sets.push(set);
    for (const part of PARTS) {
      let index = 0;
      for (const { day, start, end } of samples.split.parts[part].spans) {
        const { ofDay } = splitSampleId(formatSampleId({ ...set, day, tickOfDay: 0 }));
        const origin = dayStarts.get(day)!;
        const span = { set, part, index, day, start: start - origin, end: end - origin };
        this.spansByDay.set(ofDay, [...(this.spansByDay.get(ofDay) ?? []), span]);
        index += end - start;
      }
    }
  }

  find(id: string): SamplePlace | undefined {
    const { ofDay, tickOfDay } = splitSampleId(id);
    const span = this.spansByDay.get(ofDay)?.find(({ start, end }) => start <= tickOfDay && tickOfDay < end);
    return span && { set: span.set, part: span.part, index: span.index + tickOfDay - span.start };
  }

  idOf({ set, part, index }: SamplePlace): string {
    const spans = [...this.spansByDay.values()].flat().filter((span) => span.set === set && span.part === part);
    const span = spans.findLast((each) => each.index <= index)!;
    return formatSampleId({ ...set, day: span.day, tickOfDay: span.start + index - span.index });
  }
}
