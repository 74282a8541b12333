import type { Tone } from '@/ui/badge';
import type { DayQuality } from './use-quality';

export const GRADES: Record<DayQuality['grade'], { title: string; tone: Tone }> = {
  good: { title: 'Good', tone: 'good' },
  warning: { title: 'Warning', tone: 'warning' },
  bad: { title: 'Bad', tone: 'danger' },
};
