// Gives a finding that looks like a difference of environment the option that would set it aside.
import { bannerSelectorFor } from '../../findings/hints/banner.ts';
import { dataPatterns } from '../../findings/hints/data.ts';
import { textPatternFor } from '../../findings/hints/text.ts';
import type { OpenPair } from '../../model/open-page.ts';
import type { Finding } from '../../model/report.ts';
import { bothAsync } from '../../model/sides.ts';
import type { Judged } from './page-result.ts';

const isAboutText = ({ kind, before, after }: Finding) =>
  ['number', 'text', 'added', 'removed', 'title'].includes(kind) && !!(before || after);

function bannerOf({ id }: Finding, judged: Judged[]): string | undefined {
  for (const { comparison, occurrences } of judged) {
    const occurrence = occurrences.find(({ finding }) => finding.id === id);
    if (comparison && occurrence) return bannerSelectorFor(comparison, occurrence);
  }
  return undefined;
}

export async function withHints(findings: Finding[], judged: Judged[], pair: OpenPair): Promise<Finding[]> {
  if (!findings.some(isAboutText)) return findings;
  // A hint is not worth the page's result.
  const dataPatternFor = dataPatterns(
    await bothAsync(async (side) => (await pair[side].jsonAnswers?.().catch(() => [])) ?? []),
  );
  return findings.map((finding) => {
    if (!isAboutText(finding)) return finding;
    const hints = [
      { option: 'remove', value: bannerOf(finding, judged) },
      { option: 'ignore-text', value: textPatternFor(finding) },
      { option: 'share', value: dataPatternFor(finding) },
    ];
    const hint = hints.find((each): each is NonNullable<Finding['hint']> => !!each.value);
    return hint ? { ...finding, hint } : finding;
  });
}
