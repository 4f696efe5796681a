// The form of a catalogue's entries, and the types that hold each translation to its English.
//
// {name}        text, a number or another message
// {name:group}  a choice: the value `x` stands for the entry `group.x`
// {name|, }     a list, with what stands between its items

export interface Entry {
  en: string;
  ja: string;
}

export const SLOT = /\{(\w+)(?::([\w-]+)|\|([^}]*))?\}/g;

export type Slots<Template> = Template extends `${string}{${infer Slot}}${infer Rest}` ? Slot | Slots<Rest> : never;

/** Each language has its own separator. */
type Bare<Slot> = Slot extends `${infer Name}|${string}` ? `${Name}|` : Slot;

type Unmatched<A, B> = Exclude<A, B> | Exclude<B, A>;

type Checked<Entries extends Record<string, Entry>> = {
  [Id in keyof Entries]: [Unmatched<Bare<Slots<Entries[Id]['en']>>, Bare<Slots<Entries[Id]['ja']>>>] extends [never]
    ? Entry
    : { ja: 'must have the same slots as the English' };
};

export const entries = <const Entries extends Record<string, Entry>>(own: Entries & Checked<Entries>): Entries => own;
