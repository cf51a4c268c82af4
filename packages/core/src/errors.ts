/** A failure that we foresee. Its message is written for the user, so commands print it with no stack trace. */
export class OodError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
  }
}

/**
 * The caller's file, argument or option is at fault. Commands exit with status 2.
 *
 * @example
 * new InputError('no label column.', { file: 'intents.csv', line: 1 }).message; // 'intents.csv, line 1: no label column.'
 */
export class InputError extends OodError {
  readonly file?: string;
  readonly line?: number;

  constructor(message: string, { file, line, cause }: { file?: string; line?: number; cause?: unknown } = {}) {
    const place = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(', ');
    super(place ? `${place}: ${message}` : message, { cause });
    this.file = file;
    this.line = line;
  }

  /** The error for a name that is not among the valid ones, which it lists. */
  static unknown(kind: string, name: string, valid: Iterable<string>): InputError {
    return new InputError(`Unknown ${kind} ${JSON.stringify(name)}. Valid: ${[...valid].join(', ') || 'none'}.`);
  }

  /** Words a failure of the file system for the user. */
  static fromFile(file: string, cause: unknown): InputError {
    const { code = '', message } = cause as Error & { code?: string };
    return new InputError(FILE_FAILURES[code] ?? message, { file, cause });
  }
}

const FILE_FAILURES: Record<string, string> = {
  ENOENT: 'no such file or folder.',
  ENOTDIR: 'no such file or folder.',
  EISDIR: 'this is a folder, and a file is needed.',
  EACCES: 'permission denied.',
  EPERM: 'permission denied.',
};

/** A file could not be fetched whole. `status` is the HTTP status, where the server refused. */
export class DownloadError extends OodError {
  readonly url: string;
  readonly status?: number;

  constructor(reason: string, { url, status, cause }: { url: string; status?: number; cause?: unknown }) {
    super(`Could not download ${url}: ${reason}`, { cause });
    this.url = url;
    this.status = status;
  }
}

/** A backend cannot run on this machine. */
export class BackendError extends OodError {
  readonly backend: string;
  readonly reason: string;
  readonly remedy: string;

  constructor({
    backend,
    reason,
    remedy,
    cause,
  }: { backend: string; reason: string; remedy: string; cause?: unknown }) {
    super(`The ${backend} backend is not available: ${reason} ${remedy}`, { cause });
    this.backend = backend;
    this.reason = reason;
    this.remedy = remedy;
  }
}
