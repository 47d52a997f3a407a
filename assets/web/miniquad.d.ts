// What miniquad's gl.js, the game's wasm and the page give the scripts.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(focused: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_up(key: number, modifiers: number): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...numbers: number[]) => number | void> };
/** WebGL's objects, by the numbers that the wasm knows them by. */
declare const GL: {
  buffers: (WebGLBuffer | null)[];
  textures: (WebGLTexture | null)[];
  framebuffers: (WebGLFramebuffer | null)[];
  programs: (WebGLProgram | null)[];
  shaders: (WebGLShader | null)[];
  uniforms: (WebGLUniformLocation | null)[];
  programInfos: Record<number, { uniforms: Record<string, [length: number, firstId: number]> }>;
};
declare var gl: WebGLRenderingContext;
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
declare function init_webgl(version: number): void;
declare function into_sapp_keycode(code: string): number;
declare function texture_size(format: number, width: number, height: number): number;
declare const SAPP_EVENTTYPE_TOUCHES_BEGAN: number;
declare const SAPP_EVENTTYPE_TOUCHES_MOVED: number;
declare const SAPP_EVENTTYPE_TOUCHES_ENDED: number;
declare const SAPP_EVENTTYPE_TOUCHES_CANCELED: number;
declare const SAPP_MODIFIER_SHIFT: number;

/** Begun by `index.html`, before any script has arrived. */
declare const wasmDownload: Promise<Response>;

/** The game's description of its last frame, when the link has `?report`. */
declare var nightglintReport: string | undefined;
