// Stands in for `randomFillSync` where ssh2 pads a packet. To ask for a few random bytes costs as much as
// to ask for thousands, so this asks for thousands, and hands each out once.
const { randomFillSync } = require('node:crypto');

const pool = Buffer.alloc(4096);
let used = pool.length;

module.exports = function fillFromPool(packet, offset, size) {
  for (let at = offset; at < offset + size; at++) {
    if (used === pool.length) {
      randomFillSync(pool);
      used = 0;
    }
    packet[at] = pool[used++];
  }
};
