const disconnectMessage = 1;
const tooManyConnections = 12;

/** A client shows the reason in a disconnect packet (RFC 4253, 11.1), which needs no key exchange first. */
export function disconnectPacket(reason: string): Buffer {
  const text = Buffer.from(reason);
  // It holds two lengths, the message, its code, the text and an empty language tag, padded to a multiple of 8.
  const used = 5 + 1 + 4 + (4 + text.length) + 4;
  const packet = Buffer.alloc(Math.ceil((used + 4) / 8) * 8);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.writeUInt8(packet.length - used, 4);
  packet.writeUInt8(disconnectMessage, 5);
  packet.writeUInt32BE(tooManyConnections, 6);
  packet.writeUInt32BE(text.length, 10);
  text.copy(packet, 14);
  return packet;
}
