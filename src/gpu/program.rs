use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    PassAction, Pipeline, PipelineParams, RenderPass, ShaderId, ShaderMeta, ShaderSource, TextureId,
    UniformBlockLayout, UniformDesc, UniformType, VertexAttribute, VertexFormat,
};
use macroquad::prelude::{Camera2D, RenderTarget, Vec4};

use super::{Fans, context};

/// A pair of GLSL ES 1.00 files. Every attribute and uniform in them is a `vec4`, and is given in the order declared.
#[derive(Clone, Copy)]
pub struct Shader {
    pub vertex: &'static str,
    pub fragment: &'static str,
}

impl Shader {
    /// The names in lines such as `uniform vec4 name;`, so that they are written only in the shader.
    fn declared(&self, kind: &'static str) -> impl Iterator<Item = &'static str> {
        let lines = self.vertex.lines().chain(self.fragment.lines());
        lines.filter_map(move |line| line.strip_prefix(kind)?.split(';').next()).map(str::trim)
    }
}

#[derive(Clone, Copy)]
pub enum Blend {
    Replace,
    /// Replaces only the channels that are true.
    ReplaceChannels([bool; 4]),
    Add,
    /// Adds to the colour, and leaves alpha alone.
    AddColor,
    /// Multiplies the colour, and leaves alpha alone.
    Multiply,
    /// Lays a premultiplied colour on top.
    Over,
}

impl Blend {
    pub fn params(self) -> PipelineParams {
        use BlendFactor::{One, OneMinusValue, Value, Zero};
        let add = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
        let (color_blend, alpha_blend) = match self {
            Self::Replace | Self::ReplaceChannels(_) => (None, None),
            Self::Add => (add(One, One), None),
            Self::AddColor => (add(One, One), add(Zero, One)),
            Self::Multiply => (add(Value(BlendValue::DestinationColor), Zero), add(Zero, One)),
            Self::Over => (add(One, OneMinusValue(BlendValue::SourceAlpha)), None),
        };
        let color_write = if let Self::ReplaceChannels(channels) = self { channels } else { [true; 4] }.into();
        PipelineParams { color_blend, alpha_blend, color_write, ..Default::default() }
    }
}

/// Where a draw goes. The viewport is x, y, width and height in pixels, from the target's first row.
#[derive(Clone, Copy)]
pub struct Output {
    /// None for the screen.
    pub pass: Option<RenderPass>,
    pub viewport: Option<(i32, i32, i32, i32)>,
}

impl Output {
    pub fn to(target: &RenderTarget) -> Self {
        Self { pass: Some(target.render_pass.raw_miniquad_id()), viewport: None }
    }

    pub fn of(camera: &Camera2D) -> Self {
        let pass = camera.render_target.as_ref().and_then(|target| Self::to(target).pass);
        Self { pass, viewport: camera.viewport }
    }
}

/// A shader with its blending. It is compiled on its first draw, so a feature that is never used costs nothing.
pub struct Program {
    shader: Shader,
    blend: Blend,
    defines: String,
    compiled: Option<(ShaderId, Pipeline)>,
    vertices: Buffer,
    indices: Buffer,
}

impl Program {
    /// Each of `defines` becomes a `#define` line after the files' `#version` line.
    pub fn new(shader: Shader, blend: Blend, defines: &[&str]) -> Self {
        let defines = defines.iter().map(|define| format!("#define {define}\n")).collect();
        let (vertices, indices) = (Buffer::new(BufferType::VertexBuffer), Buffer::new(BufferType::IndexBuffer));
        Self { shader, blend, defines, compiled: None, vertices, indices }
    }

    /// As `new`, but compiled now, so that its draws cannot fail.
    pub fn compiled(shader: Shader, blend: Blend, defines: &[&str]) -> Result<Self, String> {
        let mut program = Self::new(shader, blend, defines);
        program.compile().map(|_| program)
    }

    /// Draws on top of what macroquad has queued, with a program that was made by `compiled`.
    pub fn draw_over_queued<const N: usize>(&mut self, fans: &mut Fans<N>, output: Output, textures: &[TextureId]) {
        super::flush();
        self.draw(fans, output, textures, &[]).expect("the program is already compiled");
    }

    /// Draws `fans` and empties it. The error is the driver's complaint about the shader.
    pub fn draw<const N: usize>(
        &mut self,
        fans: &mut Fans<N>,
        output: Output,
        textures: &[TextureId],
        uniforms: &[Vec4],
    ) -> Result<(), String> {
        if fans.is_empty() {
            return Ok(());
        }
        let pipeline = self.compile().inspect_err(|_| fans.drain(|_, _| ()))?;
        let gl = context();
        gl.begin_pass(output.pass, PassAction::Nothing);
        gl.apply_pipeline(&pipeline);
        if let Some((x, y, width, height)) = output.viewport {
            gl.apply_viewport(x, y, width, height);
        }
        gl.apply_uniforms_from_bytes(uniforms.as_ptr().cast(), size_of_val(uniforms));
        fans.drain(|vertices, indices| {
            let buffers = (self.vertices.upload(vertices), self.indices.upload(indices));
            context().apply_bindings_from_slice(&[buffers.0], buffers.1, textures);
            context().draw(0, indices.len() as i32, 1);
        });
        context().end_render_pass();
        Ok(())
    }

    pub fn compile(&mut self) -> Result<Pipeline, String> {
        if let Some((_, pipeline)) = self.compiled {
            return Ok(pipeline);
        }
        let [vertex, fragment] = [self.shader.vertex, self.shader.fragment].map(|file| {
            let (version, rest) = file.split_once('\n').unwrap_or_default();
            format!("{version}\n{}{rest}", self.defines)
        });
        let uniforms = self.shader.declared("uniform vec4").map(|name| UniformDesc::new(name, UniformType::Float4));
        let meta = ShaderMeta {
            images: self.shader.declared("uniform sampler2D").map(String::from).collect(),
            uniforms: UniformBlockLayout { uniforms: uniforms.collect() },
        };
        let source = ShaderSource::Glsl { vertex: &vertex, fragment: &fragment };
        let shader = context().new_shader(source, meta).map_err(|error| error.to_string())?;
        let attributes: Vec<_> = self
            .shader
            .declared("attribute vec4")
            .map(|name| VertexAttribute::new(name, VertexFormat::Float4))
            .collect();
        let pipeline = context().new_pipeline(&[BufferLayout::default()], &attributes, shader, self.blend.params());
        self.compiled = Some((shader, pipeline));
        Ok(pipeline)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some((shader, pipeline)) = self.compiled {
            context().delete_pipeline(pipeline);
            context().delete_shader(shader);
        }
    }
}

/// A streamed buffer that grows to what it is given.
struct Buffer {
    kind: BufferType,
    id: Option<BufferId>,
}

impl Buffer {
    fn new(kind: BufferType) -> Self {
        Self { kind, id: None }
    }

    fn upload<T>(&mut self, items: &[T]) -> BufferId {
        let gl = context();
        if let Some(outgrown) = self.id.take_if(|id| gl.buffer_size(*id) < size_of_val(items)) {
            gl.delete_buffer(outgrown);
        }
        let room = BufferSource::empty::<T>(items.len().next_power_of_two().max(64));
        let id = *self.id.get_or_insert_with(|| gl.new_buffer(self.kind, BufferUsage::Stream, room));
        gl.buffer_update(id, BufferSource::slice(items));
        id
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(id) = self.id {
            context().delete_buffer(id);
        }
    }
}
