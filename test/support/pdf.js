// Writes small PDFs, in the several ways in which programs do.
import { deflateSync } from 'node:zlib';

const stream = (entries, data, deflated) => {
  const bytes = deflated ? deflateSync(data).toString('latin1') : data;
  return `<< ${entries} ${deflated ? '/Filter /FlateDecode' : ''} /Length ${bytes.length} >>\nstream\n${bytes}\nendstream`;
};

/** `made` goes into all the metadata. With `packed`, the dictionaries lie in an object stream. */
export function pdf(line, { made = '20250401', packed = false, first = 1, width = 420, trailer = '' } = {}) {
  const [root, pages, page, font, info, text, xmp, pack, xref] = Array.from({ length: 9 }, (_, i) => first + i);
  const dictionaries = [
    [root, `<< /Type /Catalog /Pages ${pages} 0 R /Metadata ${xmp} 0 R >>`],
    [pages, `<< /Type /Pages /Kids [${page} 0 R] /Count 1 >>`],
    [
      page,
      `<</Type/Page/Parent ${pages} 0 R/MediaBox[0 0 ${width} 200]/Contents ${text} 0 R/Resources<</Font<</F1 ${font} 0 R>>>>>>`,
    ],
    [font, '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>'],
    [info, `<< /CreationDate (D:${made}) /Producer (Press \\(${made}\\) (beta)) >>`],
  ];
  const bodies = dictionaries.map(([, body]) => `${body}\n`);
  const index = `${dictionaries.map(([id], i) => `${id} ${bodies.slice(0, i).join('').length}`).join(' ')}\n`;
  const end = `/Root ${root} 0 R /Info ${info} 0 R /ID [<${made}> <${made}>] ${trailer}`;
  const objects = [
    [text, stream('', `BT /F1 24 Tf 40 140 Td (${line}) Tj ET`, packed)],
    [xmp, stream('/Type /Metadata /Subtype /XML', `<xmp:CreateDate>${made}</xmp:CreateDate>`, packed)],
    ...(packed
      ? [
          [pack, stream(`/Type /ObjStm /N 5 /First ${index.length}`, index + bodies.join(''), true)],
          [xref, stream(`/Type /XRef ${end}`, '', true)],
        ]
      : dictionaries),
  ];
  const body = objects.map(([id, object]) => `${id} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.5\n${body}${packed ? '' : `trailer\n<< ${end} >>\n`}%%EOF\n`, 'latin1');
}

export const servedPdf = (line, options) => ({ type: 'application/pdf', body: pdf(line, options) });
