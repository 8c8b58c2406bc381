import type { SheetLine } from './events.ts';
import type { Kit } from './model.ts';

export const kitLines = ({ belongings = [], money, experience }: Kit): SheetLine[] => [
  ...belongings.map(({ name, count = 1 }): SheetLine => ({
    group: 'kit',
    kind: 'belonging',
    name,
    ...(count > 1 && { value: `×${count}` }),
  })),
  ...(money ? [{ group: 'kit', kind: 'money', value: money } as const] : []),
  ...(experience ? [{ group: 'kit', kind: 'experience', value: experience } as const] : []),
];
