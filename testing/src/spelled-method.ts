/** A method whose texts spell their own scores: the out-of-domain score, and then one for each label. */
export const spelled = {
  name: 'spelled',
  summary: 'For tests',
  fit: async (data) => ({ state: data }),
  open: async () => ({
    backend: 'none',
    score: async (texts) =>
      texts.map((text) => {
        const [oodScore, first = 1, second = 0] = text.split(' ').map(Number);
        return { oodScore, classScores: [first, second] };
      }),
  }),
};

export const labelled = (label, ...texts) => texts.map((text) => ({ text: String(text), label }));
