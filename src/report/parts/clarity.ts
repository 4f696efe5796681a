// What every view says about the clarity checks, in plain text.
import type { ClarityReport, ClarityResult, Reading, ScreenOption } from '../../model/clarity.ts';
import { SIDES } from '../../model/sides.ts';
import { clip } from '../plain-text.ts';
import type { Words } from '../words.ts';
import { worstFirst } from './counts.ts';
import type { Fact } from './journeys.ts';
import { quoted, quotedList } from './quote.ts';

export interface ToldCheck extends ClarityResult {
  /** What it came to, with the wording that changed. */
  gist: string;
  facts: Fact[];
  /** There is more to it than a pass, or a cause that is told for several checks. */
  needsLook: boolean;
}

export interface ToldClarity {
  /** The most serious first. */
  checks: ToldCheck[];
  /** What kept several checks from an answer. */
  causes: string[];
  /** Whether it only informs, and what it cost. */
  closing: string[];
}

const MAX = { destination: 120, causes: 5, models: 3 };

/** Two decimals, or as many as it takes to stay on the right side of each threshold. */
export function confidenceText(confidence: number, { fail, warn }: ClarityResult['thresholds']): string {
  const isTrue = (text: string) => [fail, warn].every((limit) => Number(text) < limit === confidence < limit);
  return [2, 3, 4, 5, 6].map((digits) => confidence.toFixed(digits)).find(isTrue) ?? String(confidence);
}

export function tellClarity(clarity: ClarityReport | undefined, words: Words): ToldClarity {
  if (!clarity?.checks.length) return { checks: [], causes: [], closing: [] };
  const { checks, gates, calls, tokens } = clarity;
  const counts = new Map<string, number>();
  for (const cause of checks.flatMap((check) => causesOf(check, words)))
    counts.set(cause, (counts.get(cause) ?? 0) + 1);
  const shared = new Map([...counts].filter(([, count]) => count > 1).slice(0, MAX.causes));
  const models = [...new Set(checks.flatMap(({ readings }) => SIDES.flatMap((side) => readings[side]?.model ?? [])))];
  const told = checks.map((check) => toldCheck(check, shared, words));
  return {
    checks: worstFirst(told.sort((a, b) => Number(b.needsLook) - Number(a.needsLook))),
    causes: [
      ...(checks.some(({ reason }) => reason === 'no-key') ? [words.clarity.noKey] : []),
      ...[...shared].map(([cause, count]) => `${words.clarity.onChecks(count)}: ${cause}`),
    ],
    closing: [
      !gates && words.clarity.informs,
      calls > 0 && words.clarity.cost(words.listed(models.slice(0, MAX.models)), calls, tokens.input, tokens.output),
    ].flatMap((line) => line || []),
  };
}

/** Production's error is told only if it is another. */
function causesOf({ readings: { production, test } }: ClarityResult, words: Words): string[] {
  const [own, other] = [test?.error?.message, production?.error?.message];
  return [own, other && other !== own && `${words.side.production}: ${other}`].flatMap((cause) => cause || []);
}

/** `shared` has the causes that are told elsewhere. */
export function toldCheck(check: ClarityResult, shared: ReadonlyMap<string, number>, words: Words): ToldCheck {
  const { status, readings, wording } = check;
  const causes = causesOf(check, words).filter((cause) => !shared.has(cause));
  const gist = words.clauses([outcomeOf(check, words), wordingOf(check, words)].filter(Boolean));
  const isRemarkable = causes.length > 0 || !!wording || !!readings.test?.leftOut || changeOf(check) < 0;
  return {
    ...check,
    gist: gist.charAt(0).toUpperCase() + gist.slice(1),
    facts: [...causes.map((cause): Fact => [words.clarity.cause, cause]), ...factsOf(check, words)],
    needsLook: status === 'failed' || status === 'warning' || isRemarkable,
  };
}

/** Of the confidence as it is shown, from production to test, where both chose rightly. */
function changeOf({ readings: { production, test }, thresholds }: ClarityResult): number {
  const shown = (reading?: Reading) =>
    reading?.right && reading.confidence !== undefined
      ? Number(confidenceText(reading.confidence, thresholds))
      : Number.NaN;
  return shown(test) - shown(production) || 0;
}

function optionText(option: ScreenOption | 'none', words: Words): string {
  if (option === 'none') return words.clarity.none;
  const text = quoted(option.text, words);
  return option.destination ? words.clarity.option(text, clip(option.destination, MAX.destination)) : text;
}

function answerOf(
  { choice, right, confidence, samples }: Reading,
  check: ClarityResult,
  words: Words,
): string | undefined {
  if (confidence === undefined) return undefined;
  const shown = confidenceText(confidence, check.thresholds);
  if (right) return words.clarity.right(shown);
  if (!choice) return undefined;
  // The median of several samples is not the wrong one's confidence.
  const chosen = optionText(choice, words);
  return samples ? words.clarity.wrongOnce(chosen, samples.length) : words.clarity.wrong(chosen, shown);
}

function outcomeOf(check: ClarityResult, words: Words): string {
  const { status, reason, readings, thresholds } = check;
  const { production, test } = readings;
  if (reason === 'answer-missing') return words.clarity.missing(clip(check.answer, MAX.destination));
  const answer = test && answerOf(test, check, words);
  if (!answer || status === 'error' || status === 'skipped') {
    // A later release may know more reasons.
    return reason && Object.hasOwn(words.clarity.reason, reason)
      ? words.clarity.reason[reason]
      : (reason ?? words.outcome[status]);
  }
  const shown = (reading?: Reading) => confidenceText(reading?.confidence ?? 0, thresholds);
  const change = changeOf(check);
  const told = change ? words.clarity[change < 0 ? 'dropped' : 'rose'](shown(production), shown(test)) : answer;
  // A drop says enough by itself.
  const isLow = reason === 'low-confidence' && change >= 0;
  return words.remarked(told, isLow ? [words.clarity.under(thresholds[status === 'failed' ? 'fail' : 'warn'])] : []);
}

function wordingOf({ wording, readings }: ClarityResult, words: Words): string {
  if (!wording?.lost.length && !wording?.gained.length) return '';
  const answer = readings.test?.answer ?? readings.production?.answer;
  const isLink = typeof answer !== 'object' || !!answer.destination;
  return words.clarity.wording(isLink, quotedList(wording.lost, words), quotedList(wording.gained, words));
}

function factsOf(check: ClarityResult, words: Words): Fact[] {
  const { reason, readings, thresholds } = check;
  const { production, test } = readings;
  const said = words.clarity;
  const spread = (samples: number[]) =>
    said.spread(confidenceText(Math.min(...samples), thresholds), confidenceText(Math.max(...samples), thresholds));
  const onProduction = () => {
    if (!production || (production.right && test?.right)) return undefined;
    if (production.options !== undefined && !production.answer && !production.error) return said.missingOnProduction;
    return answerOf(production, check, words);
  };
  const sampled = SIDES.flatMap((side) => {
    const { samples = [] } = readings[side] ?? {};
    return samples.length > 1 ? { side, samples } : [];
  });
  const facts: [string, string | false | undefined][] = [
    [said.answer, test?.right === false && test.answer && optionText(test.answer, words)],
    [said.wasOnProduction, reason === 'answer-missing' && production?.answer && optionText(production.answer, words)],
    [words.side.production, onProduction()],
    [
      said.samples(sampled.at(-1)?.samples.length ?? 0),
      words.listed(sampled.map(({ side, samples }) => `${said.on[side]} ${spread(samples)}`)),
    ],
    [
      said.leftOut(test?.leftOut?.count ?? 0),
      test?.leftOut && quotedList(test.leftOut.texts, words, test.leftOut.count),
    ],
  ];
  return facts.filter((fact): fact is Fact => !!fact[1]);
}

export const factLines = ({ facts }: ToldCheck) => facts.map(([label, text]) => `${label}: ${text}`);
