// Limits that apply below the SSH protocol, and so before anyone has logged in.
import type { Socket } from 'node:net';
import { createMeter, type Limits } from './limits.js';

/** Reads no faster than the traffic limit. Even a keepalive gets a reply, so unread replies are capped too. */
export function throttle(socket: Socket, limits: Limits, stalled: () => void): void {
  const meter = createMeter(limits.traffic);
  socket.on('data', (bytes) => {
    if (socket.writableLength > limits.queuedBytes) stalled();
    const wait = meter(bytes.length);
    if (wait === 0) return;
    socket.pause();
    setTimeout(() => socket.resume(), wait);
  });
}

const disconnectMessage = 1;
const tooManyConnections = 12;

/** A client shows the reason in a disconnect packet (RFC 4253, 11.1), which needs no key exchange first. */
export function turnAway(socket: Socket, reason: string, graceMs: number): void {
  const text = Buffer.from(reason);
  // Two lengths, the message, its code, the text, and an empty language tag; padded to a multiple of 8.
  const used = 5 + 1 + 4 + (4 + text.length) + 4;
  const packet = Buffer.alloc(Math.ceil((used + 4) / 8) * 8);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.writeUInt8(packet.length - used, 4);
  packet.writeUInt8(disconnectMessage, 5);
  packet.writeUInt32BE(tooManyConnections, 6);
  packet.writeUInt32BE(text.length, 10);
  text.copy(packet, 14);

  socket.write('SSH-2.0-strikeball\r\n');
  socket.end(packet);
  // Closing with the client's greeting unread would reset the connection, and lose the packet.
  socket.resume();
  setTimeout(() => socket.destroy(), graceMs).unref();
}
