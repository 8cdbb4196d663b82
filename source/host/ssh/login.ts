import ssh2, { type AuthContext, type PublicKeyAuthContext, type Connection as SshConnection } from 'ssh2';
import { fallbackName, nameFromLogin } from '../../engines/names.js';
import type { Client, Identity } from '../client.js';
import type { Limits } from '../limits.js';
import { fingerprint } from '../secrets.js';

function checkKey(attempt: PublicKeyAuthContext, admit: (key: string) => void): void {
  const { blob, signature, hashAlgo } = attempt;
  const key = ssh2.utils.parseKey(attempt.key.data);
  if (key instanceof Error || key.type !== attempt.key.algo) refuse(attempt);
  // Without a signature the client only asks whether this key would do. Anyone can ask that of any key.
  else if (!signature || !blob) attempt.accept();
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
export function awaitLogin(
  connection: SshConnection,
  client: Client,
  limits: Limits,
  onLogin: (identity: Identity) => void,
): void {
  let attempts = 0;
  connection.on('authentication', (attempt) => {
    function admit(key?: string): void {
      const name = nameFromLogin(attempt.username);
      const identity = { name: name ?? fallbackName, key, isNameUnreadable: name === undefined };
      client.logIn(identity);
      onLogin(identity);
      attempt.accept();
    }
    if (++attempts > limits.loginAttempts) client.drop('too many login attempts');
    else if (attempt.method === 'publickey') checkKey(attempt, admit);
    else if (attempt.method === 'keyboard-interactive' || attempt.method === 'password') admit();
    else refuse(attempt);
  });
}
