import { plainJson, plainText } from '@ood/report';
import { type Discovery, discover, type Group, readLog } from '@ood/review';
import type { Command } from 'commander';
import { parseNumber, type RuntimeFlags, runtimeFlags, withFlags } from '../flags.ts';
import { LOG, type LogFlags, loadForLog, logFlags, logOptions } from '../log-flags.ts';
import { listeners, log, print } from '../output.ts';

interface Flags extends LogFlags, RuntimeFlags {
  groups?: number;
  all?: boolean;
  json?: boolean;
}

const SHOWN = { groups: 30, texts: 3, characters: 120 };
const NOTHING_REJECTED =
  'The model rejects nothing in this log, so there is nothing to group. Add --all to group every message.';

export function add(program: Command): void {
  const command = program
    .command('discover')
    .description('group the rejected messages of a log, to find the intents that are missing')
    .argument('<model>')
    .argument('<log>', LOG)
    .option('--groups <count>', 'make so many groups, with every text in one (default: find the count)', parseNumber)
    .option('--all', 'group the accepted messages too')
    .option('--json', 'print the groups with all their texts');
  withFlags(command, runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, logFile: string, flags: Flags): Promise<void> {
  const { groups, all } = flags;
  const messages = await readLog(logFile, logOptions(flags));
  const found = await discover(await loadForLog(modelFile, flags), messages, { groups, all, ...listeners });
  if (!flags.json) return print(found.considered === 0 ? NOTHING_REJECTED : describe(found, all));
  if (found.considered === 0) log.say(NOTHING_REJECTED);
  await print(plainJson(found, 2));
}

function describe({ logged, considered, groups, strays }: Discovery, all = false): string {
  const which = all ? `Messages: ${logged}.` : `Rejected: ${considered} of ${logged} messages.`;
  const parts = [
    `${which} Groups: ${groups.length}. In no group: ${strays.length}.`,
    ...groups.slice(0, SHOWN.groups).map(describeGroup),
  ];
  if (groups.length > SHOWN.groups) parts.push(`And ${groups.length - SHOWN.groups} smaller ones: see --json.`);
  if (groups.length > 0)
    parts.push('To make a group an intent, label some of its texts in a sheet for "ood learn", or use "ood review".');
  return parts.join('\n\n');
}

function describeGroup({ name, size, typical, nearestIntent }: Group): string {
  const texts = typical
    .slice(0, SHOWN.texts)
    .map((text) => (text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text));
  return [`${name} (${size}; nearest intent: ${nearestIntent})`, ...texts].map(plainText).join('\n  ');
}
