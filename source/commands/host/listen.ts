import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { entranceOf, isLoopback, withPort } from '../../host/entrance.js';
import type { Host } from '../../host/host.js';
import { fingerprint } from '../../host/secrets.js';
import type { Protocol, Server } from '../../host/server.js';
import { sshProtocol } from '../../host/ssh/protocol.js';
import type { Entrance } from '../../machine/state.js';
import { hostMessages } from '../../text/host.js';
import { CommandError } from '../failure.js';

export type ServeOptions = {
  readonly address?: string;
  readonly port?: number;
  readonly maxPlayers?: number;
  /** The page is served only if it has a port. */
  readonly webPort?: number;
  readonly shownAddress?: string;
};

/** `lines` tell the host's owner what is open. */
export type Listening = { readonly entrance: Entrance; readonly lines: readonly string[] };

/** Opens each way in that the options ask for. */
export async function listen(server: Server, host: Host, options: ServeOptions): Promise<Listening> {
  const { address = '127.0.0.1', port = 2222, webPort, shownAddress } = options;
  const t = hostMessages[host.language];
  const open = (protocol: Protocol, wanted: number, flag: string): Promise<AddressInfo> =>
    server.listen(protocol, address, wanted).catch(async ({ code, message }) => {
      await server.close();
      throw new CommandError(() =>
        t.cannotListen(withPort(address, wanted), t.listenCauses(flag)[code] ?? message),
      );
    });

  const page = webPort === undefined ? undefined : { port: webPort, protocol: await loadWebProtocol(host) };
  const ssh = await open(sshProtocol(host), port, '--port');
  const web = page && (await open(page.protocol, page.port, '--web-port'));
  const entrance = entranceOf({ ssh, webPort: web?.port, shown: shownAddress });
  const lines = [
    t.listening(withPort(ssh.address, ssh.port), host.limits.players),
    ...(web && shownAddress ? [t.servingPage(`http://${withPort(web.address, web.port)}`)] : []),
    t.join(`ssh -p ${ssh.port} ${entrance.sshPort ? entrance.address : ssh.address}`),
    ...(entrance.webUrl ? [t.browser(entrance.webUrl)] : []),
    t.hostKey(fingerprint(host.hostKey)),
  ];
  return { entrance, lines: isLoopback(ssh.address) && entrance.sshPort ? [...lines, t.loopback] : lines };
}

/** The build puts the page beside the program. */
async function loadWebProtocol(host: Host): Promise<Protocol> {
  const { webProtocol } = await import('../../host/web/protocol.js');
  return webProtocol(host, await readFile(new URL('./page.html', import.meta.url), 'utf8'));
}
