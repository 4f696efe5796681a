import { MessageError } from '../messages/error.ts';

/** Something the user can fix. Its message names the place, the cause and the way out, and is shown without a stack. */
export class InputError extends MessageError {}
