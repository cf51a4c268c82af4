import type { Policy } from '../policy/policy.ts';

/** A file of a project, by its path from the project's folder, with its SHA-256. */
export interface SourceFile {
  file: string;
  checksum: string;
}

/** All that a model is. Changing its shape, or that of a built-in method's state, needs a new format and a migration. */
export interface ModelData<State = unknown> {
  method: string;
  options: Record<string, unknown>;
  seed: number;
  labels: string[];
  /** The labels that meant out of scope in training, beside the usual ones. */
  unknownLabels: string[];
  /** What the owner says some intents are for, which a fallback is shown. */
  descriptions: [intent: string, description: string][];
  /** The earlier names of intents that a project renamed, merged or removed, each with the label that it means today. */
  renamed: [was: string, now: string][];
  state: State;
  policy: Policy;
  /** The fingerprints of the texts that it was trained on, in ascending order. */
  trainedOn: Int32Array;
  /** The fingerprints of the even answers that it got wrong while they were left out. Null where those were not judged. */
  missed: Int32Array | null;
  /** A fingerprint of the log that the threshold was set from. */
  log: number | null;
  /** It learnt answers under format 2, which did not mark them all, so any of its examples may be one. */
  hasUnmarkedAnswers: boolean;
  /** The files that a build made it from. Null where it is not just what they give. */
  builtFrom: SourceFile[] | null;
}
