// A method of one's own: "ood-bench quick --method kernel,./length.mjs", or "ood train FILE --method ./length.mjs".
export default {
  name: 'length',
  summary: 'A text is out of scope when its length is far from the mean',
  labelFree: true,
  fit: async ({ rows }) => ({ state: { mean: rows.reduce((sum, { text }) => sum + text.length, 0) / rows.length } }),
  open: async ({ mean }) => ({
    backend: 'none',
    score: async (texts) => texts.map(({ length }) => ({ oodScore: Math.abs(length - mean) })),
  }),
};
