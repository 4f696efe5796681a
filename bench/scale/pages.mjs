// Extreme pages, as [production HTML, test HTML].
const page = (body) => `<!doctype html><meta charset="utf-8"><title>Scale</title><body style="margin:0">${body}`;

/** 500 bands of 100 pixels. */
function bands(hue) {
  const band = (_, index) => `<div style="height:100px;background:hsl(${hue + index * 7} 60% 70%)">Band ${index}</div>`;
  return page(Array.from({ length: 500 }, band).join(''));
}

/** 1,000 paragraphs of 100 words. Both sides draw on one vocabulary, which gives a diff many false leads. */
function prose(seed) {
  let state = seed;
  const word = () => {
    state = (state * 48271) % 2147483647;
    return (1000 + (state % 5000)).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  };
  return page(Array.from({ length: 1000 }, () => `<p>${Array.from({ length: 100 }, word).join(' ')}</p>`).join(''));
}

export const EXTREMES = {
  tall: () => [bands(0), bands(180)],
  words: () => [prose(1), prose(987654321)],
};
