//! Frames as PNG files.

use super::{
    Fallible,
    renderer::{Renderer, sprite_pixels},
};
use crate::{
    content::error::io_message,
    draw::{
        self,
        budget::Budget,
        viewport::{SCREEN, Viewport},
    },
    msg,
    storage::{Profile, disk, settings::Settings},
    words::Message,
};
use sdl2::{
    pixels::PixelFormatEnum,
    render::{Canvas, RenderTarget, WindowCanvas},
    surface::Surface,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Three bytes to a pixel.
struct Picture {
    size: [u32; 2],
    pixels: Vec<u8>,
}

/// Draws a frame on SDL's software renderer, which needs no display.
pub fn screenshot(
    path: &Path,
    settings: &Settings,
    draw: impl FnOnce(&mut draw::Canvas),
) -> Fallible<()> {
    // That renderer doesn't filter what it rotates, so draw at the atlas's own scale and halve it.
    let viewport = Viewport::fit(SCREEN.max * 2.0);
    let size = viewport.area.size();
    let mut target =
        Surface::new(size.x as u32, size.y as u32, PixelFormatEnum::RGB888)?.into_canvas()?;
    let creator = target.texture_creator();
    let mut renderer = Renderer::new(&creator, sprite_pixels()?, settings.colour_blind)?;
    let mut canvas = draw::Canvas::default();
    canvas.budget = Budget::SOFTWARE;
    canvas.set_scale(viewport.scale);
    canvas.clear();
    draw(&mut canvas);
    renderer.draw(&mut target, &mut canvas, viewport)?;
    Picture::of(&target)?.halved().write(path)
}

/// Saves what the window shows in the data folder, and gives the file's path.
pub fn save_window(target: &WindowCanvas, profile: &Profile) -> Result<PathBuf, Message> {
    let data_folder = profile.data_folder.as_ref().ok_or(msg!("screenshot-no-home"))?;
    let folder = data_folder.join("screenshots");
    fs::create_dir_all(&folder).map_err(Message::verbatim)?;
    let path = folder.join(format!("{}.png", disk::unique_stem()));
    let picture = Picture::of(target).map_err(Message::verbatim)?;
    picture
        .write(&path)
        .map_err(|error| error.downcast().map_or_else(Message::verbatim, |it| *it))?;
    Ok(path)
}

impl Picture {
    fn of<T: RenderTarget>(target: &Canvas<T>) -> Fallible<Self> {
        Ok(Self {
            size: target.output_size()?.into(),
            pixels: target.read_pixels(None, PixelFormatEnum::RGB24)?,
        })
    }

    fn write(&self, path: &Path) -> Fallible<()> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&self.pixels)?;
        Ok(disk::write(path, &file).map_err(|why| {
            msg!("screenshot-unwritable", path = path.display(), why = io_message(&why))
        })?)
    }

    fn halved(&self) -> Self {
        let row = self.size[0] as usize * 3;
        let pixels = self.pixels.chunks_exact(2 * row).flat_map(|rows| {
            (0..row).step_by(6).flat_map(|left| left..left + 3).map(|at| {
                let four = [at, at + 3, at + row, at + row + 3].map(|at| u16::from(rows[at]));
                (four.iter().sum::<u16>() / 4) as u8
            })
        });
        Self { size: self.size.map(|side| side / 2), pixels: pixels.collect() }
    }
}
