// Turns the option table into commander's flags, and their values back into options.
import { type Command, Option as Flag } from 'commander';
import { defaultOf, OPTION_ENTRIES, type Option, optionNamed } from '../config/options.ts';
import type { Flags } from '../config/settings.ts';
import { readSwitch } from '../config/values/values.ts';
import { InputError } from '../model/input-error.ts';

export function addFlags(command: Command, names?: readonly string[]): Command {
  for (const [name, option] of OPTION_ENTRIES) {
    if (names && !names.includes(name)) continue;
    const flag = new Flag(option.argument ? `--${name} <${option.argument}>` : `--${name}`, helpFor(option));
    if (option.separator) flag.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(flag);
    if (!option.argument) command.addOption(new Flag(`--no-${name}`).hideHelp());
  }
  return command;
}

export const flagsOf = (command: Command): Flags =>
  Object.fromEntries(
    OPTION_ENTRIES.map(([name]) => [name, command.getOptionValue(new Flag(`--${name}`).attributeName())]),
  );

/** The program takes its own flags wherever they stand, so one that a command has no use for is refused here. */
export function onlyFlags(program: Command, names: readonly string[]): Flags {
  const flags = flagsOf(program);
  const [stray] = Object.entries(flags).find(([name, value]) => value !== undefined && !names.includes(name)) ?? [];
  if (!stray) return flags;
  const taken = names.map((name) => `--${name}`).join(', ');
  throw new InputError(`--${stray} does not apply to this command. Of a run's options it takes ${taken}.`);
}

/** Lets a switch be written `--name=false`. An optional argument would swallow the URL after a bare `--name`. */
export const withPlainSwitches = (args: string[]): string[] =>
  args.flatMap((argument) => {
    const [, name = '', value = ''] = /^--([\w-]+)=(.*)$/s.exec(argument) ?? [];
    const option = optionNamed(name);
    if (!option || option.argument) return argument;
    if (!value.trim()) return [];
    const isOn = readSwitch(value.trim());
    if (isOn === undefined) throw new InputError(`--${name} must be true or false.`);
    return isOn ? `--${name}` : `--no-${name}`;
  });

function helpFor(option: Option): string {
  const fallback = option.argument && defaultOf(option);
  const sentences = [option.description, option.separator && 'Repeatable.', fallback && `Default: ${fallback}`];
  return sentences.filter(Boolean).join(' ').replaceAll('`', '');
}
