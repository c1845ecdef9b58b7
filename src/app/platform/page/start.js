import init from "./bfscope.js";
import { showFailure, showMissingWebGl } from "./page.js";

const probe = document.createElement("canvas");
if (probe.getContext("webgl2") ?? probe.getContext("webgl")) {
  init().catch((/** @type {unknown} */ error) => showFailure(String(error)));
} else {
  showMissingWebGl();
}
