// Remembers how each GL object was made, so that a restored context can be given the same objects under the same
// numbers. macroquad cannot make its own again, and this way the wasm, with the room in play, carries on.
// What was drawn or streamed into them is not kept: the game is told, and draws that anew.

/** The steps that set up each object, by its number. A later step replaces an earlier one of the same name. */
const recipes = /** @type {Map<number, Map<string, () => void>>} */ (new Map());
/** The last arguments of each call whose effect miniquad caches, and so would not repeat. */
const settings = /** @type {Map<string, number[]>} */ (new Map());
/** Asking the context for a shader's type would wait for the GPU. */
const shaderTypes = /** @type {WeakMap<WebGLShader, number>} */ (new WeakMap());
const bound = { texture: 0, framebuffer: 0, buffers: /** @type {Record<number, number>} */ ({}) };

/**
 * Runs `watch` after each call that the wasm makes to a GL function.
 * @param {string} name
 * @param {(...numbers: number[]) => unknown} watch
 */
export function watchCall(name, watch) {
  const call = importObject.env[name];
  importObject.env[name] = (...numbers) => {
    const result = call(...numbers);
    watch(...numbers);
    return result;
  };
}

/** @type {(id: number, name: string, step: () => void) => void} */
function note(id, name, step) {
  recipes.set(id, (recipes.get(id) ?? new Map()).set(name, step));
}

/** @type {(count: number, address: number) => void} */
function forget(count, address) {
  for (const id of new Uint32Array(wasm_memory.buffer, address, count)) recipes.delete(id);
}

export function keepJournal() {
  watchTextures();
  watchBuffers();
  watchFramebuffers();
  watchCall("glCreateShader", (type) => shaderTypes.set(/** @type {WebGLShader} */ (GL.shaders.at(-1)), type));
  watchCall("glLinkProgram", noteProgram);
  watchCall("glDeleteProgram", (id) => recipes.delete(id));
  for (const name of ["glBlendFunc", "glBlendFuncSeparate", "glBlendEquationSeparate", "glColorMask"]) {
    watchCall(name, (...numbers) => {
      settings.delete(name);
      settings.set(name, numbers);
    });
  }
  watchCall("glEnable", (feature) => feature === gl.BLEND && settings.set("glEnable", [feature]));
  watchCall("glDisable", (feature) => feature === gl.BLEND && settings.delete("glEnable"));
}

function watchTextures() {
  /** @type {(name: string, step: () => void) => void} */
  const noteTexture = (name, step) => {
    const id = bound.texture;
    note(id, name, () => {
      gl.bindTexture(gl.TEXTURE_2D, GL.textures[id]);
      step();
    });
  };
  watchCall("glBindTexture", (_, id) => (bound.texture = id));
  watchCall("glTexParameteri", (target, name, value) => {
    noteTexture(`parameter ${name}`, () => gl.texParameteri(target, name, value));
  });
  watchCall("glTexImage2D", (target, level, inner, width, height, border, format, type, address) => {
    const size = texture_size(inner, width, height);
    const pixels = address ? new Uint8Array(wasm_memory.buffer, address, size).slice() : null;
    noteTexture("image", () => gl.texImage2D(target, level, inner, width, height, border, format, type, pixels));
  });
  watchCall("glGenerateMipmap", (target) => noteTexture("mipmap", () => gl.generateMipmap(target)));
  watchCall("glDeleteTextures", forget);
}

function watchBuffers() {
  watchCall("glBindBuffer", (target, id) => (bound.buffers[target] = id));
  watchCall("glBufferData", (target, size, _, usage) => {
    const id = bound.buffers[target];
    note(id, "storage", () => {
      gl.bindBuffer(target, GL.buffers[id]);
      gl.bufferData(target, size, usage);
      gl.bindBuffer(target, null);
    });
  });
  watchCall("glDeleteBuffers", forget);
}

function watchFramebuffers() {
  watchCall("glBindFramebuffer", (_, id) => (bound.framebuffer = id));
  watchCall("glFramebufferTexture2D", (target, attachment, kind, texture, level) => {
    const id = bound.framebuffer;
    note(id, `attachment ${attachment}`, () => {
      gl.bindFramebuffer(target, GL.framebuffers[id]);
      gl.framebufferTexture2D(target, attachment, kind, GL.textures[texture], level);
      gl.bindFramebuffer(target, null);
    });
  });
  watchCall("glDeleteFramebuffers", forget);
}

/** @param {number} id */
function noteProgram(id) {
  const linked = /** @type {WebGLProgram} */ (GL.programs[id]);
  const stages = (gl.getAttachedShaders(linked) ?? []).map((shader) => ({
    type: shaderTypes.get(shader) ?? 0,
    source: gl.getShaderSource(shader) ?? "",
  }));
  const attributes = Array.from({ length: gl.getProgramParameter(linked, gl.ACTIVE_ATTRIBUTES) }, (_, index) => {
    const name = gl.getActiveAttrib(linked, index)?.name ?? "";
    return { name, location: gl.getAttribLocation(linked, name) };
  });

  note(id, "link", () => {
    const program = /** @type {WebGLProgram} */ (GL.programs[id]);
    for (const { type, source } of stages) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    for (const { name, location } of attributes) gl.bindAttribLocation(program, location, name);
    gl.linkProgram(program);
    for (const [name, [length, firstId]] of Object.entries(GL.programInfos[id].uniforms)) {
      for (let index = 0; index < length; index++) {
        GL.uniforms[firstId + index] = gl.getUniformLocation(program, index ? `${name}[${index}]` : name);
      }
    }
  });
}

/**
 * @template Made
 * @param {(Made | null)[]} table
 * @param {() => Made} make
 */
function remake(table, make) {
  table.forEach((lost, id) => {
    // gl.js finds a bound object's number in its `name`.
    if (lost) table[id] = Object.assign(make() ?? lost, { name: id });
  });
}

export function replayJournal() {
  remake(GL.textures, () => gl.createTexture());
  remake(GL.buffers, () => gl.createBuffer());
  remake(GL.framebuffers, () => gl.createFramebuffer());
  remake(GL.programs, () => gl.createProgram());
  GL.shaders.fill(null);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  for (const steps of recipes.values()) steps.forEach((step) => step());
  gl.bindTexture(gl.TEXTURE_2D, null);
  for (const [name, numbers] of [...settings]) importObject.env[name](...numbers);
}
