import { InputError } from './input-error.js';

const USER_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENAMETOOLONG: 'the name is too long',
  ERR_FS_FILE_TOO_LARGE: 'the file is too large',
};

/** What to throw after work on a file failed: an InputError naming it, where the user can mend the cause. */
export function fileError(name: string, error: unknown): unknown {
  const cause =
    error instanceof InputError ? error.message : USER_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
  return cause === undefined ? error : new InputError(`${name}: ${cause}`);
}
