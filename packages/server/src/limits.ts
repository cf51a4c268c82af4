export const LIMITS = {
  bodyBytes: 1 << 20,
  textsPerRequest: 256,
  /** Past this many unanswered texts, a request is refused rather than kept waiting. */
  waitingTexts: 2048,
  /** Room beyond that for requests of one text, so that a few large ones cannot shut everybody else out. */
  waitingSingleTexts: 1024,
  /** Answers of `POST /feedback` that wait for the next write. */
  waitingAnswers: 1024,
  /** Each write of a sheet reads all of it. This is some 50,000 answers. */
  sheetBytes: 4 << 20,
  /** Of a request's `id`, and of an answer's label. */
  nameCharacters: 200,
  workers: 64,
  graceSeconds: 3600,
};
