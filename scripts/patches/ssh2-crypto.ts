// Stands in for node:crypto in ssh2's packet ciphers. For each packet they set up three OpenSSL ciphers and
// ask for a few random bytes, and for a packet as short as a key the setting up is nearly all of the cost.
import * as crypto from 'node:crypto';
import { chacha20 } from '@noble/ciphers/chacha.js';

export { createHmac, timingSafeEqual } from 'node:crypto';

/** Beyond this, OpenSSL's speed is worth its start. */
const shortBytes = 512;

type Cipher = { update(data: Uint8Array): Buffer };
type CreateCipher = (name: string, key: Buffer, iv: Buffer) => Cipher;

/** ssh2 updates each ChaCha20 cipher once. OpenSSL's `iv` is the block counter and then the nonce. */
const quick =
  (create: CreateCipher): CreateCipher =>
  (name, key, iv) => {
    if (name !== 'chacha20') return create(name, key, iv);
    return {
      update(data) {
        if (data.length > shortBytes) return create(name, key, iv).update(data);
        const output = Buffer.allocUnsafe(data.length);
        chacha20(key, iv.subarray(4), data, output, iv.readUInt32LE(0));
        return output;
      },
    };
  };

export const createCipheriv = quick(crypto.createCipheriv);
export const createDecipheriv = quick(crypto.createDecipheriv);

const pool = Buffer.alloc(4096);
let used = pool.length;

/** For a packet's padding, which is under 256 bytes. No byte is given out twice. */
export function randomFillSync(packet: Buffer, start: number, length: number): void {
  if (used + length > pool.length) {
    crypto.randomFillSync(pool);
    used = 0;
  }
  for (let at = start; at < start + length; at++) packet[at] = pool[used++] as number;
}
