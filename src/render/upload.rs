//! Getting a frame's data to the GPU through memory that is used again.

use bytemuck::Pod;
use wgpu::util::StagingBelt;

/// Holds a usual frame several times over.
const BELT_CHUNK: u64 = 1 << 20;

const ALIGNMENT: wgpu::BufferSize = wgpu::BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).unwrap();

pub fn belt(device: &wgpu::Device) -> StagingBelt {
    StagingBelt::new(device.clone(), BELT_CHUNK)
}

pub fn buffer(device: &wgpu::Device, usage: wgpu::BufferUsages, bytes: usize) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: bytes as u64,
        usage,
        mapped_at_creation: false,
    })
}

pub struct Upload<'a> {
    pub device: &'a wgpu::Device,
    pub belt: &'a mut StagingBelt,
    pub encoder: &'a mut wgpu::CommandEncoder,
}

impl Upload<'_> {
    /// Has `write` fill the first `bytes` of `target`, straight into upload memory.
    pub fn write(
        &mut self,
        target: &wgpu::Buffer,
        bytes: usize,
        write: impl FnOnce(wgpu::WriteOnly<[u8]>),
    ) {
        let Some(size) = wgpu::BufferSize::new(bytes as u64) else {
            return;
        };
        let room = self.belt.allocate(size, ALIGNMENT);
        self.encoder
            .copy_buffer_to_buffer(room.buffer(), room.offset(), target, 0, size.get());
        // A lost device has no memory to give, and the frame fails as it is submitted. The belt's
        // own `write_buffer` would panic.
        if let Ok(mut memory) = room.get_mapped_range_mut() {
            write(memory.slice(..));
        }
    }

    pub fn copy<T: Pod>(&mut self, target: &wgpu::Buffer, items: &[T]) {
        self.write(target, size_of_val(items), |mut out| {
            out.copy_from_slice(bytemuck::cast_slice(items))
        });
    }
}

pub struct GrowingBuffer {
    pub buffer: wgpu::Buffer,
}

impl GrowingBuffer {
    pub fn new(device: &wgpu::Device, usage: wgpu::BufferUsages) -> Self {
        Self {
            buffer: buffer(device, usage, 1 << 16),
        }
    }

    pub fn make_room(&mut self, upload: &mut Upload, bytes: usize) {
        if bytes as u64 > self.buffer.size() {
            self.buffer = buffer(
                upload.device,
                self.buffer.usage(),
                bytes.next_power_of_two(),
            );
            upload.belt.discard_free_chunks();
        }
    }

    pub fn fill<T: Pod>(&mut self, upload: &mut Upload, items: &[T]) {
        self.make_room(upload, size_of_val(items));
        upload.copy(&self.buffer, items);
    }
}
