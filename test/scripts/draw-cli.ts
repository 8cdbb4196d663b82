import { json } from 'node:stream/consumers';
import { draw, type Tree } from './draw.js';

json(process.stdin).then((trees) => console.log(JSON.stringify((trees as Tree[]).map(draw))));
