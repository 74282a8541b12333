import type { ReactNode } from 'react';
import { DayLink } from './day-link';
import { GRADES } from './grades';
import styles from './quality.module.css';
import type { DayQuality } from './use-quality';

/** Grades differ in their mark as well as their colour. */
const MARKS = { good: '', warning: '!', bad: '×' };

/** A square for each day, a month at a time. The table beneath says the same in words, and takes the keyboard. */
export function QualityStrip({ days }: { days: readonly DayQuality[] }): ReactNode {
  return (
    <div className={styles.strip} aria-hidden>
      {[...Map.groupBy(days, ({ date }) => date.slice(0, 7))].map(([month, ofMonth]) => (
        <div key={month}>
          <small>{month}</small>
          <div className={styles.month}>
            {ofMonth.map(({ date, grade, problems }) => (
              <DayLink
                key={date}
                date={date}
                tabIndex={-1}
                className={styles[grade]}
                title={[`${date}: ${GRADES[grade].title}`, ...problems.map(({ message }) => message)].join('\n')}
              >
                {MARKS[grade]}
              </DayLink>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
