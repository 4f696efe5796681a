import { readScrolling } from '../scenes.ts';
import { lacksRows } from '../virtual-lists.ts';
import { readLanguage } from './language.ts';
import { readLoginForm } from './login-form.ts';

export const readSummary = () => ({
  language: readLanguage(),
  loginForm: readLoginForm(),
  scrolling: readScrolling(),
  lacksRows: lacksRows(),
});
