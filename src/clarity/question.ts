// The one question that a screen comes to.
import type { RightAnswer, Screen, ScreenOption } from '../model/clarity.ts';
import { destinationOf, isRoute, type Site } from './destination.ts';
import { type Option, optionsOf, type Redact } from './options.ts';
import prompt from './prompt.json' with { type: 'json' };
import { cut, mostTokensIn, oneLine } from './text.ts';

export const NONE = 'none';

/** Jev takes 255 labels, and 32k tokens. */
const MOST_OPTIONS = 254;
const MOST_TOKENS = 31_000;
const MOST_HEADINGS = 60;
const LONGEST_HEADING = 120;
const LONGEST_PATH = 500;

/** The body of the request. */
export interface Question {
  state: { goal: string; path: string; title: string; headings: string[] };
  questions: { next: { type: 'choice'; instructions: string; criteria: Record<string, string> } };
  model: string;
}

export interface Sheet {
  question: Question;
  /** By label. */
  offered: Map<string, Option>;
  leftOut: Option[];
  /** Offered or not. */
  right: Option[];
}

export interface Asking {
  goal: string;
  answer: RightAnswer;
  site: Site;
  model: string;
  redact: Redact;
}

const describe = ({ text, destination }: ScreenOption) =>
  `${text || prompt.noText} (${destination ? `${prompt.link} ${destination}` : prompt.button})`;

export function sheetFor(screen: Screen, { goal, answer, site, model, redact }: Asking): Sheet {
  const safe = (text: string, most?: number) => cut(redact(oneLine(redact(text))), most);
  const { path, fragment } = destinationOf(screen.url, site);
  const criteria: Record<string, string> = {};
  const question: Question = {
    state: {
      goal: safe(goal, Number.POSITIVE_INFINITY),
      path: safe(isRoute(fragment) ? path + fragment : path, LONGEST_PATH),
      title: safe(screen.title, LONGEST_HEADING),
      headings: screen.headings.slice(0, MOST_HEADINGS).map((heading) => safe(heading, LONGEST_HEADING)),
    },
    questions: { next: { type: 'choice', instructions: prompt.instructions, criteria } },
    model,
  };

  // Neither a label nor the cut depends on which option is right.
  const options = optionsOf(screen, answer, site, redact);
  const offered = new Map<string, Option>();
  let tokens = mostTokensIn([question, NONE, prompt.none]);
  for (const option of options.slice(0, MOST_OPTIONS)) {
    const [label, description] = [`option_${offered.size + 1}`, describe(option.shown)];
    tokens += mostTokensIn([label, description]);
    if (tokens > MOST_TOKENS) break;
    offered.set(label, option);
    criteria[label] = description;
  }
  criteria[NONE] = prompt.none;
  return { question, offered, leftOut: options.slice(offered.size), right: options.filter(({ isRight }) => isRight) };
}
