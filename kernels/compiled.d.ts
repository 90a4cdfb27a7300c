/** A kernel's WebAssembly in Base64, as the build writes it. */
declare const compiled: string;
export default compiled;
