import type { Report } from '../model/report.ts';
import { html } from './html/markup.ts';
import { summaryText } from './terminal.ts';

export type ReadImage = (relativePath: string) => Buffer | undefined;

export function renderHtml(report: Report, _readImage: ReadImage): string {
  const lines = summaryText(report).split('\n');
  return html`<!doctype html><meta charset="utf-8"><title>pageparity</title><pre>${lines.map((line) => html`${line}<br>`)}</pre>`
    .source;
}
