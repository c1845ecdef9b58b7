/** The module that wasm-bindgen writes beside the page. It loads the app and runs it. */
export default function init(): Promise<unknown>;
