export const SIDES = ['production', 'test'] as const;
export type Side = (typeof SIDES)[number];
export type Both<T> = Record<Side, T>;

export const both = <T>(make: (side: Side) => T): Both<T> => ({ production: make('production'), test: make('test') });

export async function bothAsync<T>(make: (side: Side) => Promise<T>): Promise<Both<T>> {
  const [production, test] = await Promise.all([make('production'), make('test')]);
  return { production, test };
}

export const otherSide = (side: Side): Side => (side === 'production' ? 'test' : 'production');
