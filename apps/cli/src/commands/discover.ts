import { percent, plainJson, plainText } from '@ood/report';
import {
  type ChangedGroup,
  type Discovery,
  type DiscoverySince,
  discover,
  discoverSince,
  type Group,
  readLog,
} from '@ood/review';
import type { Command } from 'commander';
import { parseNumber, type RuntimeFlags, runtimeFlags, withFlags } from '../flags.ts';
import { LOG, type LogFlags, loadForLog, logFlags, logOptions } from '../log-flags.ts';
import { listeners, log, print } from '../output.ts';

interface Flags extends LogFlags, RuntimeFlags {
  groups?: number;
  all?: boolean;
  json?: boolean;
  since?: string;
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
    .option('--since <log>', 'an earlier log: say what has changed since')
    .option('--json', 'print the groups with all their texts');
  withFlags(command, runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, logFile: string, flags: Flags): Promise<void> {
  const { groups, all } = flags;
  const messages = await readLog(logFile, logOptions(flags));
  const earlier = flags.since === undefined ? undefined : await readLog(flags.since, logOptions(flags));
  const [model, options] = [await loadForLog(modelFile, flags), { groups, all, ...listeners }];
  const changed = earlier && (await discoverSince(model, messages, earlier, options));
  const found = changed ?? (await discover(model, messages, options));
  if (changed && !flags.json) await print(`${describeChanges(changed)}\n`);
  if (!flags.json) return print(found.considered === 0 ? NOTHING_REJECTED : describe(found, all));
  if (found.considered === 0) log.say(NOTHING_REJECTED);
  await print(plainJson(found, 2));
}

function describeChanges({ since: { logged, rejected, grew }, groups }: DiscoverySince): string {
  const shares = ({ before, after }: typeof logged): string =>
    `${percent(before / logged.before)} before, ${percent(after / logged.after)} now`;
  const listed = (items: string[]): string => items.slice(0, SHOWN.groups).join('; ') || 'none';
  const groupsThat = (kind: ChangedGroup['change']): string[] =>
    groups
      .filter(({ change }) => change === kind)
      .map(({ name, before, size }) => `${name} (${shares({ before, after: size })})`);
  const verdict = rejected.change ? `It ${rejected.change} by more than chance.` : 'The difference could be chance.';
  return [
    `Messages: ${logged.before} before, ${logged.after} now.`,
    `Share rejected: ${shares(rejected)}. ${verdict}`,
    `Intents that grew: ${listed(grew.map((own) => `${own.label} (${shares(own)})`))}.`,
    `New groups: ${listed(groupsThat('new'))}.`,
    `Groups that grew: ${listed(groupsThat('grew'))}.`,
  ]
    .map(plainText)
    .join('\n');
}

function describe({ logged, considered, groups, strays }: Discovery, all = false): string {
  const which = all ? `Messages: ${logged}.` : `Rejected: ${considered} of ${logged} messages.`;
  const parts = [
    `${which} Groups: ${groups.length}. In no group: ${strays.length}.`,
    ...groups.slice(0, SHOWN.groups).map(describeGroup),
  ];
  if (groups.length > SHOWN.groups) parts.push(`And ${groups.length - SHOWN.groups} smaller ones: see --json.`);
  if (groups.length > 0)
    parts.push('To make a group an intent, label some of its texts in a sheet, or use "ood review".');
  return parts.join('\n\n');
}

function describeGroup({ name, size, typical, nearestIntent }: Group): string {
  const texts = typical
    .slice(0, SHOWN.texts)
    .map((text) => (text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text));
  return [`${name} (${size}; nearest intent: ${nearestIntent})`, ...texts].map(plainText).join('\n  ');
}
