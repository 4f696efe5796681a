import { mayAnimate } from '../film.ts';
import { readEmbeds } from './embeds.ts';
import { readLanguage } from './language.ts';
import { readLoginForm } from './login-form.ts';

export const readSummary = () => ({
  language: readLanguage(),
  loginForm: readLoginForm(),
  embeds: readEmbeds(),
  animates: mayAnimate(),
});
