import { peers } from '../studies/peers/peers.ts';
import { studyTable } from '../studies/run-studies.ts';
import { readCommitted, rounded, type Tables } from './committed.ts';

const TITLES: Record<string, string> = { banking: 'Banking', clinc150: 'CLINC', stackoverflow: 'StackOverflow' };

/** Each contender's title, and its row of means for each dataset. */
async function readPeers(): Promise<[title: string, rows: string[][]][]> {
  const results = await Promise.all(peers.map(({ name }) => readCommitted(name)));
  const draws = new Set(results.map((rows) => rows.map(({ dataset, seed }) => `${dataset} ${seed}`).join()));
  if (draws.size > 1) throw new Error('The peers were not all measured on the same datasets and seeds.');
  return peers.map((study, place) => [study.title, studyTable(study, results[place]).slice(1)]);
}

async function everyFigure(): Promise<string[][]> {
  const contenders = await readPeers();
  const rows = peers[0].datasets.flatMap((dataset, place) =>
    contenders.map(([title, own]) => [TITLES[dataset], title, ...own[place].slice(1)]),
  );
  return [['Dataset', 'Method', ...Object.values(peers[0].figures)], ...rows];
}

async function summary(): Promise<string[][]> {
  const rows = (await readPeers()).map(([title, own]) => {
    const seconds = own.reduce((sum, figures) => sum + Number(figures.at(-1)), 0) / own.length;
    return [title, ...own.map(([, accuracy]) => accuracy), rounded(seconds)];
  });
  return [['', ...peers[0].datasets.map((dataset) => TITLES[dataset]), peers[0].figures.seconds], ...rows];
}

export const PEER_TABLES: Tables = { peers: [peers[0].name, everyFigure] };
export const README_TABLES: Tables = { peers: [peers[0].name, summary] };
