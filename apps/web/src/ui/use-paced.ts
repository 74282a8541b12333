import { useEffect, useRef, useState } from 'react';

/** Follows a value at once, and then at most once in each interval. The last value always arrives. */
export function useThrottled<Value>(value: Value, intervalMs: number): Value {
  const [passed, setPassed] = useState(value);
  const passedAtMs = useRef(-Infinity);
  useEffect(() => {
    if (value === passed) return;
    const timer = setTimeout(
      () => {
        passedAtMs.current = performance.now();
        setPassed(value);
      },
      Math.max(0, passedAtMs.current + intervalMs - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [value, passed, intervalMs]);
  return passed;
}

/** Follows a value once it has rested. */
export function useDebounced<Value>(value: Value, restMs: number): Value {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), restMs);
    return () => clearTimeout(timer);
  }, [value, restMs]);
  return rested;
}
