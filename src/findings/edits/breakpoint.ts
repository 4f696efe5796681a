// All that a moved breakpoint changes, between its old width and its new one.
import { say } from '../../messages/message.ts';
import type { Edit } from './edit.ts';

export const movedBreakpoint: Edit = ({ breakpoint }) =>
  breakpoint
    ? [
        {
          key: JSON.stringify(['breakpoint', breakpoint.before, breakpoint.after]),
          minPlaces: 2,
          tell: (count) => ({
            summary: say('edit.breakpoint', { ...breakpoint, count }),
            kind: 'style',
            ...breakpoint,
          }),
        },
      ]
    : [];
