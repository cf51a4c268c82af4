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
        'With no reader',
        'Out of scope caught',
        'With no reader',
        'Accuracy',
        'With no reader',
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
      ['Language', 'Multilingual encoder', 'Untuned', 'English encoder'],
      ...Object.entries(LANGUAGES).map(([language, dataset]) => {
        const tests = rows.filter((row) => row.split === 'test' && row.dataset === dataset);
        const named = [/^$/, /tuning/, /all-MiniLM/].map((name) => tests.filter(({ options }) => name.test(options)));
        return [language, ...named.map((variant) => means(variant, 'auroc', 'accuracy'))];
      }),
    ],
  ],
};
