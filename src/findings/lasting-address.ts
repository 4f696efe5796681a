// An id must survive a push, so it leaves out the parts of an address that look as if a build or a session made them.
// Looks decide nothing else: where only such parts differ, they are the change, and so they are its id.
import { type Both, both } from '../model/sides.ts';

const TOKEN_PARAMETER =
  /([?&;](?:[\w.-]*(?:token|csrf|nonce|session|sessid|signature)[\w.-]*|sid|sig|_ga|_gl|_|ts|cb|v|ver|rev|x-amz-[\w-]+|expires)=)[^&#;]*/gi;
/** Long, and with both digits and letters. */
const TOKEN_VALUE =
  /(=)(?=[\w%-]*\d)(?=[\w%-]*[a-z])(?![^&#]*%(?:2F|[89A-F]\w))[\w%]{20,}(?=[&#]|$)|([.-])(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}(?=\.\w+(?:[?#]|$))/gi;

export function lastingAddresses(addresses: Both<string>): Both<string> {
  const lasting = both((side) => addresses[side].replace(TOKEN_PARAMETER, '$1…').replace(TOKEN_VALUE, '$1$2…'));
  return lasting.production === lasting.test ? addresses : lasting;
}
