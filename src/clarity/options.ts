// Turns a screen's links and buttons into the options that Jev chooses from.
import type { Control, RightAnswer, Screen, ScreenOption } from '../model/clarity.ts';
import { groupBy } from '../model/group-by.ts';
import { type Destination, destinationOf, leadsTo, plainPath, type Site, written } from './destination.ts';
import { cut, oneLine } from './text.ts';

const LONGEST_DESTINATION = 200;

export type Redact = (text: string) => string;

export interface Option {
  shown: ScreenOption;
  isRight: boolean;
  /** The lines of its texts, uncut. */
  phrases: string[];
}

/** In the order in which they first appear. */
export function optionsOf(screen: Screen, answer: RightAnswer, site: Site, redact: Redact): Option[] {
  const here = destinationOf(screen.url, site);
  const wanted = answer !== 'none' && 'url' in answer ? destinationOf(answer.url, site, true) : undefined;
  // Before any cut, as half a secret would no longer be known.
  const safe = (text: string) => redact(oneLine(redact(text)));

  // Decoding may split a token in two, or bring out a URL within the URL that has one of its own.
  const toShow = (href: string) => destinationOf(href.replace(/[?#].*/, redact), site);
  const spelt = (place: Destination) => safe(written(place)).replace(/\?[^?]*/g, redact);

  function entryOf({ text, href, matches }: Control) {
    const place = href ? toShow(href) : undefined;
    const whole = safe(text);
    return {
      text: cut(whole),
      phrases: redact(text).split('\n').map(safe).filter(Boolean),
      destination: place && cut(spelt(place), LONGEST_DESTINATION),
      // Buttons that read alike would split the confidence too.
      key: place ? `link ${spelt({ ...place, path: plainPath(place.path) })}` : `button ${cut(whole)}`,
      isRight: wanted ? !!href && leadsTo(destinationOf(href, site), wanted, here) : !!matches,
    };
  }

  return [...groupBy(screen.controls.map(entryOf), ({ key }) => key).values()].map((entries) => {
    const destination = entries[0]?.destination;
    const text = [...new Set(entries.map((entry) => entry.text))].filter(Boolean).join(' / ');
    return {
      shown: destination ? { text, destination } : { text },
      isRight: entries.some(({ isRight }) => isRight),
      phrases: [...new Set(entries.flatMap(({ phrases }) => phrases))],
    };
  });
}
