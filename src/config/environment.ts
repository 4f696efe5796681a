// The references to environment variables that a config file may hold.
import { ValueError } from './values/values.ts';

export type Environment = Record<string, string | undefined>;

const REFERENCE = /\$(\$?)\{([^}]*)(\}?)/g;
const NAME = /^[a-z_]\w*$/i;
/** A pull request can edit the config file, and so could send these to a server of its own. */
const REFUSED = /^(?:INPUT_|ACTIONS_|(?:GITHUB|GH)_(?:\w+_)?(?:TOKEN|PAT)$)/i;

/** The variables that `fillIn` would read. */
export const namesIn = (written: string): string[] =>
  [...written.matchAll(REFERENCE)].flatMap(([, escaped, name = '', closed]) =>
    !escaped && closed && NAME.test(name) && !REFUSED.test(name) ? [name] : [],
  );

export function fillIn(written: string, environment: Environment): string {
  return written.replace(REFERENCE, (reference, escaped: string, name: string, closed: string) => {
    if (escaped) return reference.slice(1);
    if (!closed || !NAME.test(name)) {
      throw new ValueError(`has a reference that is not of the form \${NAME}. For a literal "\${", write "$\${".`);
    }
    if (REFUSED.test(name)) {
      throw new ValueError(
        `uses ${name}, but GitHub's tokens and the Action's inputs are never read into the config. Use a variable of your own.`,
      );
    }
    const value = Object.hasOwn(environment, name) ? environment[name] : undefined;
    if (!value?.trim()) {
      const fix =
        environment.GITHUB_ACTOR === 'dependabot[bot]'
          ? "A run that Dependabot starts does not get the repository's secrets. Store it as a Dependabot secret too (Settings > Secrets and variables > Dependabot), and pass it in the step's `env`."
          : "Export it, or in a workflow add it to the step's `env`.";
      throw new ValueError(
        `needs the environment variable ${name}, which is ${value === undefined ? 'not set' : 'empty'}. ${fix}`,
      );
    }
    return value;
  });
}
