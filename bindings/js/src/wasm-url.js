// What importing goraku.wasm gives under webpack, which would else try to link it as a module.
export default new URL('./goraku.wasm', import.meta.url);
