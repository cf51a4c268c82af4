export const WORDING_NAMES = [
  'terseRefusal',
  'bareNo',
  'declined',
  'stateQuestion',
  'report',
  'goesOn',
  'beforeParticle',
  'afterParticle',
  'noAction',
  'place',
  'takenBack',
  'settled',
  'stillOpen',
  'asks',
  'joint',
  'pointsBack',
  'furtherJoint',
] as const;

/** How people word things. patterns.ts says what each pattern finds. */
export type Wording = Record<(typeof WORDING_NAMES)[number], RegExp>;

/** As a model stores it: each pattern's source and flags, in the order of the names. */
export type StoredWording = string[][];

/** Spaces are escaped, so that a search of a model for someone's sentence does not find one of these by chance. */
export const storeWording = (wording: Wording): StoredWording =>
  WORDING_NAMES.map((name) => [wording[name].source.replaceAll(' ', '\\x20'), wording[name].flags]);

export const openWording = (stored: StoredWording): Wording =>
  Object.fromEntries(WORDING_NAMES.map((name, at) => [name, new RegExp(stored[at][0], stored[at][1])])) as Wording;
