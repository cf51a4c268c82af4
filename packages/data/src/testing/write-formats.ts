import { stringify } from 'yaml';
import type { Content, Files } from './files.ts';
import { rowsOf, workbook } from './workbook.ts';

/** Each intent with its texts. */
type Bot = [string, string[]][];

const json = (value: unknown): string => JSON.stringify(value, null, 1);
const pairs = (bot: Bot): string[][] => bot.flatMap(([label, texts]) => texts.map((text) => [text, label]));
const records = (bot: Bot): object[] => pairs(bot).map(([text, intent]) => ({ text, intent }));
const lines = (items: string[]): string => items.map((item) => `${item}\n`).join('');
const pieces = (text: string): object[] => text.split(/(?= )/).map((piece) => ({ text: piece }));
const sections = (bot: Bot, heading: string): string =>
  lines(bot.flatMap(([label, texts]) => [heading + label, ...texts.map((text) => `- ${text}`)]));
const perIntent = (bot: Bot, files: (label: string, texts: string[], index: number) => Files): Files =>
  Object.assign({}, ...bot.map(([label, texts], index) => files(label, texts, index)));

/** A writer for every format, by the name that it is saved under. They keep the order of up to ten intents. */
export const WRITERS: Record<string, (bot: Bot) => Content> = {
  'dialogflow-es': (bot) =>
    perIntent(bot, (name, texts, i) => ({
      [`intents/${i}.json`]: json({ name }),
      [`intents/${i}_usersays_en.json`]: json(texts.map((text) => ({ data: pieces(text) }))),
    })),
  'dialogflow-cx': (bot) =>
    perIntent(bot, (displayName, texts, i) => ({
      [`intents/${i}/${i}.json`]: json({ displayName }),
      [`intents/${i}/trainingPhrases/en.json`]: json({
        trainingPhrases: texts.map((text) => ({ parts: pieces(text) })),
      }),
    })),
  lex: (bot) =>
    perIntent(bot, (name, texts, i) => ({
      [`Bot/BotLocales/en_US/Intents/${i}/Intent.json`]: json({
        name,
        sampleUtterances: texts.map((utterance) => ({ utterance })),
      }),
    })),
  'seq-in': (bot) => ({
    'seq.in': lines(pairs(bot).map(([text]) => text)),
    label: lines(pairs(bot).map(([, label]) => label)),
  }),
  'alexa.json': (bot) =>
    json({ interactionModel: { languageModel: { intents: bot.map(([name, samples]) => ({ name, samples })) } } }),
  'luis.json': (bot) => json({ luis_schema_version: '7.0.0', utterances: records(bot) }),
  'luis.lu': (bot) => sections(bot, '# '),
  'clu.json': (bot) => json({ projectFileVersion: '2023-04-01', assets: { utterances: records(bot) } }),
  'watson.json': (bot) =>
    json({ intents: bot.map(([intent, texts]) => ({ intent, examples: texts.map((text) => ({ text })) })) }),
  'rasa.json': (bot) => json({ rasa_nlu_data: { common_examples: records(bot) } }),
  'rasa.md': (bot) => sections(bot, '## intent:'),
  'rasa.yml': (bot) =>
    stringify({ nlu: bot.map(([intent, texts]) => ({ intent, examples: lines(texts.map((text) => `- ${text}`)) })) }),
  'nlpjs.json': (bot) => json({ locale: 'en-US', data: bot.map(([intent, utterances]) => ({ intent, utterances })) }),
  'snips.json': (bot) =>
    json({
      intents: Object.fromEntries(
        bot.map(([name, texts]) => [name, { utterances: texts.map((text) => ({ data: pieces(text) })) }]),
      ),
    }),
  'tutorial.json': (bot) => json({ intents: bot.map(([tag, patterns]) => ({ tag, patterns })) }),
  'fasttext.train': (bot) => lines(pairs(bot).map(([text, label]) => `__label__${label} ${text}`)),
  'table.md': (bot) =>
    lines([
      'text | label',
      '--- | ---',
      ...pairs(bot).map((row) => row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')),
    ]),
  'workbook.xlsx': (bot) => workbook({ Sheet1: rowsOf([['text', 'label'], ...pairs(bot)]) }),
  'records.json': (bot) => json(records(bot)),
  'records.jsonl': (bot) => lines(records(bot).map((record) => JSON.stringify(record))),
};
