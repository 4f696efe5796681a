// The slips that commander would take for a URL, or answer without the nearest right word.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { isDirectory, looksLikeUrl } from '../config/pages/folder-choice.ts';
import { quote } from '../config/values/address.ts';
import { didYouMean } from '../config/values/nearest.ts';
import { InputError } from '../model/input-error.ts';

/** Throws an InputError for a mistyped command or flag. */
export function checkSpelling(program: Command, args: string[]) {
  const { operands, unknownFlag: flag } = flagless(program, args);
  const [first, second] = operands;
  const names = [...program.commands.map((command) => command.name()), 'help'];
  if (first && /^[a-z][a-z-]*$/i.test(first) && !names.includes(first) && !looksLikeUrl(first) && !existsSync(first)) {
    const meant = didYouMean(first, names);
    // A folder that is missing has an error of its own.
    const areFolders = second && (isDirectory(second) || (!meant && !looksLikeUrl(second)));
    const hint = meant || ` The commands are ${names.join(', ')}.`;
    if (!areFolders) throw new InputError(`${quote(first)} is neither a command nor a URL.${hint}`);
  }
  if (!flag) return;
  const meant = didYouMean(flag, flagsAlong(program, operands), (name) => name);
  const help = ['pageparity', ...(first && names.includes(first) ? [first] : []), '--help'].join(' ');
  throw new InputError(`${quote(flag)} is not an option.${meant} Run ${help} for the options.`);
}

const optionsAlong = (command: Command | undefined, [next, ...rest]: string[]): Command['options'] =>
  command
    ? [
        ...command.options,
        ...optionsAlong(
          command.commands.find((each) => each.name() === next),
          rest,
        ),
      ]
    : [];

const flagsAlong = (program: Command, operands: string[]) => [
  '--help',
  ...optionsAlong(program, operands).flatMap(({ long }) => long ?? []),
];

/** The words that are no flag and no flag's value, up to the first flag that the command does not know. */
function flagless(program: Command, args: string[]): { operands: string[]; unknownFlag?: string } {
  const operands: string[] = [];
  for (let at = 0; at < args.length && args[at] !== '--'; at++) {
    // The value stays out of the message: it may hold a password.
    const [name = '', value] = (args[at] ?? '').split('=');
    const option = optionsAlong(program, operands).find(({ long, short }) => name === long || name === short);
    if (!/^-./.test(name)) operands.push(args[at] ?? '');
    else if (!option && name !== '--help' && name !== '-h') return { operands, unknownFlag: name };
    else if (option?.required && value === undefined) at++;
  }
  return { operands };
}
