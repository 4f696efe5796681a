// How two elements differ in what they do.
import { BEHAVIOUR_PROPERTIES, type Behaviour, type Conduct } from '../../model/exploring.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';

export interface BehaviourChange {
  behaviour: Behaviour;
  pseudo: string;
  values: Both<string>;
  /** The computed values behind it. */
  styles: Both<Record<string, string>>;
}

/** The usual way to turn motion off is to make it this short. */
const INSTANT_SECONDS = 0.011;
const SLACK_PX = 2;
export const NONE = 'none';

function lasting(names = NONE, durations = ''): string {
  const longest = Math.max(...durations.split(',').map(Number.parseFloat));
  return names === NONE || !(longest > INSTANT_SECONDS) ? NONE : `${longest}s`;
}

const MOTIONS = {
  animation(style: Record<string, string>) {
    const duration = lasting(style['animation-name'], style['animation-duration']);
    return duration === NONE || style['animation-play-state'] === 'paused'
      ? NONE
      : `${duration} ${style['animation-iteration-count']}`;
  },
  transition: (style: Record<string, string>) => lasting(style['transition-property'], style['transition-duration']),
  scrolling: (style: Record<string, string>) => (style['scroll-behavior'] === 'smooth' ? 'smooth' : NONE),
};

/** Both were scrolled alike. The side that travelled less with the window has been left further up. */
function sticking(now: Both<Conduct>, atRest: Both<Conduct>): Both<string> | undefined {
  const travel = both((side) => now[side].top.inPage - atRest[side].top.inPage);
  const [apart, ahead] = [now.test.top.inWindow - now.production.top.inWindow, travel.test - travel.production];
  if (Math.min(Math.abs(apart), Math.abs(ahead)) <= SLACK_PX || Math.sign(apart) !== Math.sign(ahead)) return undefined;
  return both((side) =>
    travel[side] > SLACK_PX && now[side].top.inWindow > -SLACK_PX ? `${Math.round(now[side].top.inWindow)}` : NONE,
  );
}

/** In the behaviour that `property` has a say in. `position` stands for sticking, for which it takes `atRest`. */
export function behaviourChange(
  property: string,
  pseudo: string,
  now: Both<Conduct>,
  atRest: Both<Conduct>,
): BehaviourChange | undefined {
  const names = Object.keys(BEHAVIOUR_PROPERTIES) as (keyof typeof BEHAVIOUR_PROPERTIES)[];
  const behaviour = names.find((name) => BEHAVIOUR_PROPERTIES[name].includes(property)) ?? 'sticks';
  const styles = both((side) => now[side].styles[pseudo] ?? {});
  const values =
    behaviour === 'sticks'
      ? sticking(now, atRest)
      : both((side) => {
          if (behaviour === 'cursor') return now[side].cursor;
          return behaviour === 'clickable' ? String(!now[side].locked) : MOTIONS[behaviour](styles[side]);
        });
  const isOfPointer = behaviour === 'cursor' || behaviour === 'clickable';
  if (!values || values.production === values.test || (isOfPointer && pseudo)) return undefined;
  // A control that takes no click has no cursor of its own.
  if (behaviour === 'cursor' && SIDES.every((side) => styles[side]['pointer-events'] === NONE)) return undefined;
  return { behaviour, pseudo, values, styles };
}
