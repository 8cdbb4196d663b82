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

/** A C++ object in Emscripten's minified bindings. `M.O` is its address. */
type Handle = { M: { O: number } };
const plain = /^(void|bool|double|float|(unsigned )?int)$/;

/** For a method that takes and gives only numbers: a call without the general conversion of each. */
function directCall(
  types: ({ name: string } | null)[],
  invoke: (...values: unknown[]) => number,
  method: number,
) {
  const [result, owner, ...parameters] = types;
  if (
    !owner ||
    parameters.length > 3 ||
    ![result, ...parameters].every((type) => plain.test(`${type?.name}`))
  )
    return undefined;
  const isBoolean = result?.name === 'bool';
  return function (this: Handle, a: unknown, b: unknown, c: unknown) {
    const value = invoke(method, this.M.O, a, b, c);
    return isBoolean ? value !== 0 : value;
  };
}

const assembly = {
  directCall,
  instantiateWasm(imports: object, receive: (instance: object) => void): void {
    const module = new WebAssembly.Module(readFileSync(new URL('yoga.wasm', import.meta.url)));
    receive(new WebAssembly.Instance(module, imports));
  },
};
loadYoga(assembly);

export default wrapAssembly(assembly);
