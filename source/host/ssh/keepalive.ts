// ssh2 answers no channel request once a session has started, so `dbclient -K` takes the host for dead.
import type { Connection as SshConnection, Session as SshSession } from 'ssh2';

type Internals = { _protocol: { channelFailure(id: number): void }; _chanInfo: { outgoing: { id: number } } };

/** ssh2 has no event for the request. Only its `debug` option shows that one has come. */
export const isKeepalive = (debugLine: string): boolean =>
  debugLine.endsWith(', keepalive@openssh.com)') && debugLine.includes('] Inbound: CHANNEL_REQUEST');

/** Says that the request is unknown (RFC 4254, 5.4), as sshd does. ssh2 has no public call for that. */
export function answerKeepalive(connection: SshConnection, session: SshSession): void {
  const { id } = (session as unknown as Internals)._chanInfo.outgoing;
  (connection as unknown as Internals)._protocol.channelFailure(id);
}
