// Which of the user's selectors have matched in this frame.
import type { Pattern } from '../../model/patterns.ts';

const matched = new Map<string, Pattern>();

export function noteMatch(option: Pattern['option'], value: string) {
  matched.set(`${option} ${value}`, { option, value });
}

export const matchedSelectors = () => [...matched.values()];
