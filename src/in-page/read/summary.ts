import { readErrorOverlay } from '../dev-tools/error-overlays.ts';
import { mayAnimate } from '../film.ts';
import { readRobots } from '../markup/head.ts';
import { readScrolling } from '../scenes.ts';
import { lacksRows } from '../virtual-lists.ts';
import { readEmbeds } from './embeds.ts';
import { readLanguage } from './language.ts';
import { readLoginForm } from './login-form.ts';

export const readSummary = () => ({
  language: readLanguage(),
  loginForm: readLoginForm(),
  overlay: readErrorOverlay(),
  embeds: readEmbeds(),
  robots: readRobots(),
  animates: mayAnimate(),
  scrolling: readScrolling(),
  lacksRows: lacksRows(),
});
