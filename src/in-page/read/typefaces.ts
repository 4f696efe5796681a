// Tells what lettering a run of Japanese text asks for. A machine that lacks the font draws every one alike.
import type { PageNode } from '../../model/snapshot.ts';
import { familiesIn, JAPANESE, type Typeface, typefaceOf } from '../../model/typeface.ts';

/** The web fonts of a list that come before its first Japanese font, and what that one is. */
interface Choice {
  webFonts: string[];
  typeface?: Typeface;
}

function choiceIn(list: string): Choice {
  const faces = [...document.fonts].filter(({ status }) => status === 'loaded');
  const loaded = new Set(faces.map(({ family }) => family.replaceAll('"', '').toLowerCase()));
  const webFonts: string[] = [];
  for (const family of familiesIn(list)) {
    if (loaded.has(family.toLowerCase())) webFonts.push(`"${family}"`);
    const typeface = typefaceOf(family);
    if (typeface) return { webFonts, typeface };
  }
  return { webFonts };
}

/** It holds for one reading of the page, as fonts may load before the next. */
export function typefaceReader() {
  const choices = new Map<string, Choice>();
  const sizes = new Map<string, string>();
  let canvas: OffscreenCanvasRenderingContext2D | undefined;

  function sizeOf(character: string, { fontStyle, fontWeight }: CSSStyleDeclaration, families: string[]) {
    const font = `${fontStyle} ${fontWeight} 200px ${[...families, 'sans-serif']}`;
    if (!sizes.has(character + font)) {
      canvas ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
      canvas.font = font;
      const ink = canvas.measureText(character);
      const edges = [
        ink.actualBoundingBoxLeft,
        ink.actualBoundingBoxRight,
        ink.actualBoundingBoxAscent,
        ink.actualBoundingBoxDescent,
      ];
      sizes.set(character + font, edges.join());
    }
    return sizes.get(character + font);
  }

  return (text: string, style: CSSStyleDeclaration): PageNode['typeface'] => {
    // A web font may have kana and no kanji.
    const [character] = /\p{sc=Han}/u.exec(text) ?? JAPANESE.exec(text) ?? [];
    if (!character) return undefined;
    const list = style.fontFamily;
    const choice = choices.get(list) ?? choiceIn(list);
    choices.set(list, choice);
    const { webFonts, typeface } = choice;
    if (webFonts.length && sizeOf(character, style, webFonts) !== sizeOf(character, style, [])) return 'web-font';
    return typeface === 'gothic' ? undefined : typeface;
  };
}
