import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pdfDigest } from '../../../src/capture/pdf/digest.ts';
import { compareEmbedded } from '../../../src/compare/embedded.ts';
import { pdf } from '../../support/pdf.js';

const LINE = 'Sencha 550 yen';
const original = pdfDigest(pdf(LINE));
const updated = (object) => Buffer.concat([pdf(LINE), Buffer.from(`${object}\nendobj\ntrailer << /Prev 9 >>`)]);

describe('a PDF', () => {
  it.each([
    ['another date, id, producer and XMP', pdf(LINE, { made: '20260909' })],
    ['those in an object stream', pdf(LINE, { made: '20260909', packed: true })],
    ['other object numbers', pdf(LINE, { first: 40 })],
    ['an update of its metadata', updated('5 0 obj << /Producer (Other) >>')],
  ])('is the same with %s', (_, file) => {
    expect(original).toMatch(/^\w{16}$/);
    expect(pdfDigest(file)).toBe(original);
  });

  it.each([
    ['another price', pdf('Sencha 660 yen')],
    ['another price, deflated', pdf('Sencha 660 yen', { packed: true })],
    ['another page size in an object stream', pdf(LINE, { packed: true, width: 300 })],
    ['an update of its font', updated('4 0 obj << /Type /Font /Subtype /Type1 /BaseFont /Courier >>')],
  ])('differs with %s', (_, file) => expect([original, undefined]).not.toContain(pdfDigest(file)));

  it.each([
    ['encrypted', pdf(LINE, { trailer: '/Encrypt 30 0 R' })],
    ['cut short', pdf(LINE).subarray(0, 300)],
    ['a web page', Buffer.from('<!doctype html><p>Please sign in')],
    ['a long comment and no value', Buffer.from(`1 0 obj ${'%'.repeat(200)}\n)`)],
    ['nested without end', Buffer.from(`1 0 obj ${'['.repeat(100_000)}`)],
  ])('is not read if it is %s', (_, file) => expect(pdfDigest(file)).toBeUndefined());

  it('never passes for one with other words, however it is damaged', () => {
    const other = pdf('Sencha 660 yen');
    const digitsAt = other.indexOf('660');
    const holds = (at, byte) => pdfDigest(Buffer.from(other).fill(byte, at, at + 1)) !== original;
    expect(digitsAt).toBeGreaterThan(0);
    fc.assert(fc.property(fc.nat(other.length - 1), fc.nat(255), holds), { seed: 14, numRuns: 500 });
  });
});

describe('the PDFs of two sides', () => {
  const file = (url, digest, unread) => ({ url, digest, unread });
  it.each([
    ['renamed', [file('a', '1'), file('b', '2')], [file('c', '1'), file('d', '2')], 0, 0],
    ['one of two changed', [file('a', '1'), file('b', '2')], [file('a', '1'), file('b', '3')], 1, 0],
    ['no longer embedded', [file('a', '1')], [], 1, 0],
    ['not found on test', [file('a', '1')], [file('a', undefined, 'missing')], 1, 0],
    ['not found on either', [file('a', undefined, 'missing')], [file('a', undefined, 'missing')], 0, 1],
    ['too large on test', [file('a', '1')], [file('a', undefined, 'large')], 0, 1],
    ['encrypted, with equal bytes', [file('a', '1', 'unreadable')], [file('a', '1', 'unreadable')], 0, 0],
    ['encrypted, with other bytes', [file('a', '1', 'unreadable')], [file('a', '2', 'unreadable')], 0, 1],
  ])('are told apart: %s', (_, production, test, changed, unread) => {
    const found = compareEmbedded({ production, test });
    expect([found.changed.length, found.unread.length]).toEqual([changed, unread]);
  });
});
