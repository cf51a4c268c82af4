/** How far a long step has come. `total` is missing where it is not known. */
export interface Progress {
  step: string;
  done: number;
  total?: number;
}
