// How others get into this host, for the lobby and the host's own first lines.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Entrance } from '../machine/state.js';

type Interfaces = ReturnType<typeof networkInterfaces>;

/** Containers, virtual machines and VPNs have networks of their own, which a class is not on. */
const virtualInterface =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale|zt)|virtual|vmware/i;

export const isLoopback = (address: string): boolean => /^(127\.|::1$|::ffff:127\.)/.test(address);

/** An IPv6 address is written in brackets before a port. */
export const withPort = (address: string, port: number): string =>
  address.includes(':') ? `[${address}]:${port}` : `${address}:${port}`;

/** Of the addresses that a listener covers, picks the likeliest to be on the room's network. */
function reachableAddress(bound: string, interfaces: () => Interfaces): string {
  if (bound !== '0.0.0.0' && bound !== '::') return bound;
  const candidates = Object.entries(interfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ internal, address }) => !internal && !/^(169\.254\.|fe80:)/.test(address))
      .filter(({ family }) => family === 'IPv4' || bound === '::')
      .map(({ address, family }) => ({
        address,
        rank: 2 * Number(virtualInterface.test(name)) + Number(family === 'IPv6'),
      })),
  );
  return candidates.sort((one, other) => one.rank - other.rank)[0]?.address ?? '127.0.0.1';
}

type Listeners = {
  readonly ssh: Pick<AddressInfo, 'address' | 'port'>;
  readonly webPort?: number;
  /** `--address`: a name, or the whole URL of a proxy in front of the page. */
  readonly shown?: string;
};

export function entranceOf({ ssh, webPort, shown }: Listeners, interfaces = networkInterfaces): Entrance {
  const proxy = shown?.includes('://') ? new URL(shown) : undefined;
  const address = proxy?.hostname.replace(/[[\]]/g, '') ?? shown ?? reachableAddress(ssh.address, interfaces);
  return {
    address,
    sshPort: proxy && webPort !== undefined && isLoopback(ssh.address) ? undefined : ssh.port,
    webUrl:
      webPort === undefined
        ? undefined
        : (proxy?.origin ?? `http://${withPort(address, webPort)}`.replace(/:80$/, '')),
    isLocalOnly: isLoopback(address) || address === 'localhost',
  };
}
