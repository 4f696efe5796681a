// What exploring makes of each CSS property.
import { BEHAVIOUR_PROPERTIES } from '../../model/exploring.ts';

const OF_MOTION = [
  BEHAVIOUR_PROPERTIES.animation,
  BEHAVIOUR_PROPERTIES.transition,
  BEHAVIOUR_PROPERTIES.scrolling,
].flat();

export const isAboutMotion = (property: string) => OF_MOTION.includes(property);

/** Neither a still picture nor a behaviour that is compared depends on these. */
export const isUnseen = (property: string) =>
  !isAboutMotion(property) &&
  /^(-webkit-)?(transition|animation|scroll-|overscroll|user-|touch-action|will-change|tap-highlight|caret|break-|page|orphans|widows|print-color|speak|font-smoothing|text-rendering|view-|overflow-anchor|forced-color|backface|text-size-adjust)/.test(
    property,
  );

/** These move no box, so at rest their pixels say all that there is to say. */
export const onlyPaints = (property: string) =>
  /color|shadow|radius|^(-webkit-)?(background|outline|(backdrop-)?filter|fill|stroke|z-index|text-decoration|text-underline|mask|object|mix-blend|border-image|cursor|pointer-events)|^border.*-style$/.test(
    property,
  );

/** The same at rest, it may be another length in another window. */
export const followsWindow = (value: string) => /\d([dsl]?v(w|min|max|i)|cq\w+)\b/.test(value);

/** Properties of one family can hide each other, as a border's width does its colour. */
export const familyOf = (property: string) => property.replace(/^-webkit-/, '').replace(/^(text-)?(\w+).*/, '$1$2');

/** Only a pointer over the element brings these out. */
export const isAboutPointer = (property: string) => property === 'cursor' || property === 'pointer-events';
