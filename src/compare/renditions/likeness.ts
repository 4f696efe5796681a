// Whether two pictures of one size differ only as two encodings do. The worst spot decides, never the mean.
import type { Both } from '../../model/sides.ts';
import type { Bitmap } from '../../model/snapshot.ts';
import { averaged, largest, mapped, meanOf, type Plane, planesOf, rangeOf, slopesOf } from './planes.ts';

type Planes = ReturnType<typeof planesOf>;

interface Evidence extends Both<Planes> {
  errors: Planes;
}

const rangeOnBoth = (a: Plane, b: Plane, radius: number) => mapped(rangeOf(a, radius), rangeOf(b, radius), Math.min);

/** Encoders err most beside strong edges, where it shows least. */
const worstAgainst = (errors: Plane, contrast: Plane, floor: number) =>
  largest(mapped(errors, contrast, (error, range) => error / (floor + range)));

const CHROMA = ['blue', 'red'] as const;

/** Each tells of a change. Levels are out of 255, and the limits were set with `npm run bench:renditions`. */
const SIGNS: Record<string, (evidence: Evidence) => boolean> = {
  cast: ({ errors }) => Object.values(errors).some((plane) => Math.abs(meanOf(plane)) > 1.2),
  shape: ({ errors, production, test }) =>
    worstAgainst(averaged(errors.light, 1), rangeOnBoth(production.light, test.light, 3), 100) > 0.095,
  shade: ({ errors }) => largest(averaged(errors.light, 5)) > 8,
  tint: ({ errors }) => CHROMA.some((name) => largest(averaged(errors[name], 12)) > 4.8),
  hue: ({ errors, production, test }) =>
    CHROMA.some(
      (name) => worstAgainst(averaged(errors[name], 2), rangeOnBoth(production[name], test[name], 4), 60) > 0.18,
    ),
  blur({ production, test }) {
    const detailOf = ({ light }: Planes) => averaged(slopesOf(light), 12);
    return largest(mapped(detailOf(production), detailOf(test), (a, b) => (a - b) / (15 + Math.max(a, b)))) > 0.33;
  },
  /** An encoder touches all detail. Where most of it is exactly as it was, somebody has edited the rest. */
  retouch({ errors, production }) {
    const detail = slopesOf(production.light);
    const share = (holds: (error: number) => boolean) =>
      meanOf(mapped(detail, errors.light, (slope, error) => Number(slope > 0 && holds(error))));
    return (
      share((error) => error === 0) > share((error) => error !== 0) &&
      Object.values(errors).some((plane) => largest(plane) > 4)
    );
  },
};

function evidenceOn(ground: number, pictures: Both<Bitmap>): Evidence {
  const [production, test] = [planesOf(pictures.production, ground), planesOf(pictures.test, ground)];
  const errorsIn = (name: keyof Planes) => mapped(production[name], test[name], (a, b) => a - b);
  return {
    production,
    test,
    errors: { light: errorsIn('light'), blue: errorsIn('blue'), red: errorsIn('red') },
  };
}

const isOpaque = ({ data }: Bitmap) => data.every((value, i) => i % 4 < 3 || value === 255);

/** Their colours are premultiplied. What is transparent is judged on white and on black. */
export function areAlike(pictures: Both<Bitmap>): boolean {
  const grounds = isOpaque(pictures.production) && isOpaque(pictures.test) ? [255] : [255, 0];
  return grounds.every((ground) => {
    const evidence = evidenceOn(ground, pictures);
    return !Object.values(SIGNS).some((shows) => shows(evidence));
  });
}
