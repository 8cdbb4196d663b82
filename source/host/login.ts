import ssh2, { type AuthContext, type PublicKeyAuthContext } from 'ssh2';
import { displayName } from '../engines/names.js';
import { fingerprint } from './secrets.js';

/** `key` is the fingerprint of a key whose signature was verified. A guest has none. */
export type Identity = { readonly name: string; readonly key?: string };

/** The reply must name the algorithm that was asked about (RFC 4252, 7), where ssh2 would name the key's type. */
function acceptOffer(attempt: PublicKeyAuthContext): void {
  if (attempt.hashAlgo) attempt.key.algo = attempt.hashAlgo.replace('sha', 'rsa-sha2-');
  attempt.accept();
}

function checkKey(attempt: PublicKeyAuthContext, admit: (key: string) => void): void {
  const { blob, signature, hashAlgo } = attempt;
  const key = ssh2.utils.parseKey(attempt.key.data);
  if (key instanceof Error || key.type !== attempt.key.algo) refuse(attempt);
  // Without a signature the client only asks whether this key would do. Anyone can ask that of any key.
  else if (!signature || !blob) acceptOffer(attempt);
  // `verify` may give an Error, which is truthy.
  else if (key.verify(blob, signature, hashAlgo) === true) admit(fingerprint(key));
  else refuse(attempt);
}

const refuse = (attempt: AuthContext): void =>
  attempt.reject(['publickey', 'keyboard-interactive', 'password']);

/**
 * Every client begins with the method `none`, so accepting that would make guests of key holders.
 * Keyboard-interactive is what a client tries once it is out of keys, and it needs no prompt.
 * Only a client without that goes on to a password, and any will do.
 */
export function authenticate(attempt: AuthContext, admitted: (identity: Identity) => void): void {
  function admit(key?: string): void {
    attempt.accept();
    admitted({ name: displayName(attempt.username), key });
  }
  if (attempt.method === 'publickey') checkKey(attempt, admit);
  else if (attempt.method === 'keyboard-interactive' || attempt.method === 'password') admit();
  else refuse(attempt);
}
