import { readLanguage } from './language.ts';
import { readLoginForm } from './login-form.ts';

export const readSummary = () => ({ language: readLanguage(), loginForm: readLoginForm() });
