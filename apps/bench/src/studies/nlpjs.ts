import { createRequire } from 'node:module';

interface Entity {
  entity: string;
  start: number;
  /** The place of its last character. */
  end: number;
}

/** The parts of nlp.js that the studies use. It has no types of its own. */
interface Nlp {
  addDocument(locale: string, text: string, intent: string): void;
  addNerRuleOptionTexts(locale: string, entity: string, option: string, texts: string[]): void;
  train(): Promise<unknown>;
  classify(locale: string, text: string): Promise<{ classifications: { intent: string; score: number }[] }>;
  ner: { process(input: object, entities: string[], onlyThose: boolean): Promise<{ entities: Entity[] }> };
}

/** An untrained nlp.js for English, which writes no file. */
export async function openNlpjs(): Promise<Nlp> {
  const require = createRequire(import.meta.url);
  const container = await require('@nlpjs/core').containerBootstrap({}, false);
  container.use(require('@nlpjs/lang-en-min').LangEn);
  // By default it matches entities by edit distance, which takes seconds a text where there are many values.
  const settings = { container, autoSave: false, autoLoad: false, nlu: { log: false }, ner: { threshold: 1 } };
  const nlp = new (require('@nlpjs/nlp').Nlp)(settings);
  nlp.addLanguage('en');
  return nlp;
}
