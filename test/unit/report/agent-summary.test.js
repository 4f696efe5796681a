import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { rerunArguments } from '../../../src/cli/summary-file.ts';
import { say } from '../../../src/messages/message.ts';
import { withEnglish } from '../../../src/messages/render.ts';
import { renderAgentSummary } from '../../../src/report/agent-summary.ts';
import { renderHtml } from '../../../src/report/html.ts';
import { renderComment } from '../../../src/report/markdown.ts';
import { summaryText } from '../../../src/report/terminal.ts';
import { OutputFolder } from '../../../src/run/results/output.ts';
import { scratch } from '../../support/cli.js';

const page = { production: 'https://a.example/', test: 'https://a.test/', viewport: 'desktop', state: 'default' };
const reportOf = (finding, lang = 'en') => ({
  schemaVersion: 1,
  verdict: 'changed',
  run: { version: '0.1.0', startedAt: '2026-03-04T05:06:07.000Z', durationMs: 1, lang },
  pages: [
    { ...page, status: 'changed' },
    { ...page, status: 'error', error: { side: 'test', message: 'test answers 500' } },
  ],
  findings: [{ id: 'abc123', kind: 'style', summary: 'x', pages: [0], ...finding }],
});
const comment = (report) => renderComment(report, { name: '', commit: { sha: 'c0ffee1', url: '' }, runUrl: '' });

test('summary.md has the cause, its line, its pages and the errors', () => {
  const style = {
    properties: [
      { name: 'color', before: '#111111', after: 'var(--ink)', resolved: { before: '#111111', after: '#222222' } },
    ],
    source: { side: 'test', file: 'src/app.css', line: 4 },
  };
  const text = renderAgentSummary(reportOf({ style }), { folder: 'out' });
  for (const part of [
    '`abc123`',
    '`src/app.css:4`',
    '`color: #111111 → var(--ink) = #222222`',
    'Pages: `/`',
    '`test answers 500`',
  ])
    expect(text).toContain(part);
});

test('page text stays inside code spans', () => {
  const outside = (text) => {
    const member = { id: 'a', kind: 'text', summary: text, selector: text, pages: [0] };
    const finding = { ...member, context: { leading: text, trailing: '' }, members: [member] };
    return marked.parse(renderAgentSummary(reportOf(finding), { folder: 'out' })).replace(/<code>.*?<\/code>/gs, '');
  };
  const piece = fc.constantFrom('`', '``', '\n', '\n# ', '<b>', '[a](b)', '\\', '|', ' ', '*');
  fc.assert(fc.property(fc.array(piece), (pieces) => outside(`x${pieces.join('')}`) === outside('x')));
});

test('the command gives a shell the arguments of the run, without secrets', () => {
  const flags = { ignore: ["a[b='$(c)']"], align: false, 'retry-from': 'old', only: undefined };
  const rerun = rerunArguments(flags, ['https://me:pw@a.example/?k=s3cret'], (text) => text.replace('s3cret', '***'));
  const [, words] = /^ {4}pageparity (.*)$/m.exec(renderAgentSummary(reportOf({}), { folder: 'my out', rerun }));
  expect(
    execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { encoding: 'utf8' })
      .trim()
      .split('\n'),
  ).toEqual(['https://a.example/?k=***', '--ignore', "a[b='$(c)']", '--no-align', '--retry-from', 'my out']);
});

test("a user's summary.md is left alone, and ours does not outlive its run", () => {
  const write = (folder, finishes) => {
    const output = new OutputFolder(folder);
    output.prepare();
    if (finishes) output.writeViews(reportOf({}));
    output.close();
    return join(folder, 'summary.md');
  };
  expect(readFileSync(write(scratch({ 'summary.md': '# Mine' }), true), 'utf8')).toBe('# Mine');
  const folder = scratch({});
  expect([existsSync(write(folder, true)), existsSync(write(folder, false))]).toEqual([true, false]);
});

test.each(['en', 'ja'])('a CSS value is one span in the comment (%s)', (lang) => {
  const values = { name: 'box-shadow', before: '0 1px 2px rgba(0, 0, 0, 0.5)', after: '0 1px var(--a, 2px) #000' };
  const change = say('style.changed', { rule: '.a', properties: say('style.value', values) });
  const finding = {
    ...withEnglish({ summary: say('style.hides', { change, text: 'Buy' }) }),
    style: { properties: [values] },
  };
  expect(comment(reportOf(finding, lang))).toContain(`\`${values.before}\` → \`${values.after}\``);
});

test.each([
  ['en', 'No longer accepted', 'production'],
  ['ja', '承認時との違い', '本番'],
])('every view says why an acceptance lapsed (%s)', (lang, label, message) => {
  const report = reportOf({ lapsed: [{ ...withEnglish({ message: say('side.production') }), pages: [0] }] }, lang);
  for (const view of [comment(report), summaryText(report), renderHtml(report, () => undefined)])
    expect(view.replace(/\*\*|<\/b>/g, '')).toContain(`${label}: ${message}`);
});
