import { json } from 'node:stream/consumers';
import { draw, redraw, type Tree } from './draw.js';

json(process.stdin).then((given) => {
  const { trees, runs } = given as { trees: Tree[]; runs: Tree[][] };
  console.log(JSON.stringify({ frames: trees.map(draw), films: runs.map(redraw) }));
});
