// Stands in for yoga-layout's entry, which awaits at the top level and loads all of `fetch` to decode
// its own WebAssembly. The build puts that in a file, and this starts the same code synchronously.
import { readFileSync } from 'node:fs';
// @ts-expect-error Emscripten's output has no types.
import loadYoga from '../../node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from '../../node_modules/yoga-layout/dist/src/wrapAssembly.js';

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

const assembly = {
  instantiateWasm(imports: object, receive: (instance: object) => void): void {
    const module = new WebAssembly.Module(readFileSync(new URL('yoga.wasm', import.meta.url)));
    receive(new WebAssembly.Instance(module, imports));
  },
};
loadYoga(assembly);

export default wrapAssembly(assembly);
