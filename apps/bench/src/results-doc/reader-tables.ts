import { CHANGES } from '../changes.ts';
import { means, type Tables } from './committed.ts';

const LANGUAGES = { Italian: 'xsid-it', Indonesian: 'xsid-id', Kazakh: 'xsid-kk', Japanese: 'xsid-ja' };

export const READER_TABLES: Tables = {
  messy: [
    'messy',
    (rows) => [
      [
        'Change',
        'Right answers kept',
        'Kept, with no Reader',
        'Out of scope caught',
        'Caught, with no Reader',
        'Accuracy',
        'Accuracy, with no Reader',
      ],
      ...CHANGES.map((change) => {
        const tests = rows.filter((row) => row.split === 'test' && row.change === change);
        const sides = [tests.filter(({ options }) => options === ''), tests.filter(({ options }) => options !== '')];
        return [
          `\`${change}\``,
          ...(['kept', 'recallOpen', 'accuracy'] as const).flatMap((figure) =>
            sides.map((side) => means(side, figure)),
          ),
        ];
      }),
    ],
  ],
  languages: [
    'languages',
    (rows) => [
      ['Language', 'Multilingual encoder', 'The same, untuned', 'English encoder'],
      ...Object.entries(LANGUAGES).map(([language, dataset]) => {
        const tests = rows.filter((row) => row.split === 'test' && row.dataset === dataset);
        const named = [/^$/, /tuning/, /all-MiniLM/].map((name) => tests.filter(({ options }) => name.test(options)));
        return [language, ...named.map((variant) => means(variant, 'auroc', 'accuracy'))];
      }),
    ],
  ],
};
