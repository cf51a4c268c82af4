export const LIMITS = {
  bodyBytes: 1 << 20,
  textsPerRequest: 256,
  /** Past this many unanswered texts, a request is refused rather than kept waiting. */
  waitingTexts: 2048,
  /** Room beyond that for requests of one text, so that a few large ones cannot shut everybody else out. */
  waitingSingleTexts: 1024,
  workers: 64,
  graceSeconds: 3600,
};
