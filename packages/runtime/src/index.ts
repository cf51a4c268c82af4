export { InputError, OodError } from '@ood/core/errors';
