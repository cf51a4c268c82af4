import {
  type Alias,
  type Document,
  isAlias,
  isNode,
  Lexer,
  LineCounter,
  type Node,
  parseAllDocuments,
  visit,
} from 'yaml';
import { MAX_LINES, MAX_MARKUP_MB, MAX_YAML_TOKENS, pastLimit, SPLIT_IT } from '../limits.ts';
import { problem, quote } from '../messages.ts';
import type { Source } from '../row.ts';

export interface YamlDocument {
  contents: unknown;
  /** What an alias stands for, or any other node itself. */
  resolve(node: unknown): unknown;
  lineOf(node: unknown): number;
}

/** A file's documents, with every value a text. What is too large, or grows so through aliases, is refused early. */
export function parseYaml(yaml: string, source: Source): YamlDocument[] {
  checkSize(yaml, source);
  const lineCounter = new LineCounter();
  // The failsafe schema keeps `007` and `null` as written. The library's check for repeated keys is quadratic.
  const documents = parseAllDocuments(yaml, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const lineOf = (node: unknown): number => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  let repeated = 0;

  return documents.map((document) => {
    const [error] = document.errors;
    if (error) throw problem(source, lineCounter.linePos(error.pos[0]).line, `not valid YAML: ${error.message}.`);
    let targets: Map<Alias, Node | undefined> | undefined;
    function resolve(node: unknown): unknown {
      if (!isAlias(node)) return node;
      targets ??= targetsOfAliases(document);
      const target = targets.get(node);
      if (!target?.range)
        throw problem(source, lineOf(node), `no anchor ${quote(`&${node.source}`)} comes before this.`);
      repeated += target.range[1] - target.range[0];
      if (repeated > MAX_MARKUP_MB * 2 ** 20)
        throw pastLimit(source, lineOf(node), MAX_MARKUP_MB, 'MB repeated by aliases', 'Write each example once.');
      return target;
    }
    return { contents: document.contents, resolve, lineOf };
  });
}

/** Splitting into tokens is many times cheaper than parsing. */
function checkSize(yaml: string, source: Source): void {
  let [lines, tokens] = [0, 0];
  for (let at = yaml.indexOf('\n'); at >= 0; at = yaml.indexOf('\n', at + 1))
    if (++lines > MAX_LINES) throw pastLimit(source, undefined, MAX_LINES, 'lines');
  for (const _token of new Lexer().lex(yaml)) {
    if (++tokens > MAX_YAML_TOKENS) throw pastLimit(source, undefined, MAX_YAML_TOKENS, 'YAML tokens', SPLIT_IT);
  }
}

/** In one pass. The library makes a pass for each alias. */
function targetsOfAliases(document: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}
