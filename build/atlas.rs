//! Rasterises every SVG, and writes `atlas.png` and the `Sprite` enum that names its parts.

use heck::ToUpperCamelCase;
use resvg::{tiny_skia, usvg};
use std::{error::Error, fmt::Write, fs, path::Path};

type Fallible<T> = Result<T, Box<dyn Error>>;
type Rgba = [u8; 4];

/// Atlas pixels to a screen pixel at 1280x720.
const SCALE: f32 = 2.0;
const WIDTH: usize = 2048;
/// The edge is repeated this far round each sprite, so that filtering never reads a neighbour.
const GUTTER: usize = 2;

struct Picture {
    name: String,
    width: usize,
    height: usize,
    /// From the centre of the SVG to the top left of what is left after trimming.
    corner: [f32; 2],
    pixels: Vec<Rgba>,
}

pub fn pack(gfx: &Path, out: &Path) -> Fallible<()> {
    let mut pictures = Vec::new();
    for entry in walkdir::WalkDir::new(gfx).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "svg") {
            pictures.push(rasterise(&path).map_err(|why| format!("{}: {why}", path.display()))?);
        }
    }

    let (height, mut places) = arrange(&pictures).ok_or("the sprites do not fit in the atlas")?;
    places.sort_by_key(|place| place.data);
    let mut atlas = vec![[0; 4]; WIDTH * height];
    let (mut variants, mut frames) = (String::new(), String::new());
    for (picture, place) in pictures.iter().zip(places) {
        let Picture { name, width, height, corner, .. } = picture;
        let at = [place.rect.x + GUTTER, place.rect.y + GUTTER];
        paste(picture, place.rect, &mut atlas);
        writeln!(variants, "#[serde(rename = {name:?})] {},", name.to_upper_camel_case())?;
        writeln!(frames, "Frame {{ at: {at:?}, size: [{width}, {height}], corner: {corner:?} }},")?;
    }

    let count = pictures.len();
    let code = format!(
        "/// Atlas pixels to a screen pixel at 1280x720.
        pub const SCALE: f32 = {SCALE:?};
        /// The width and height of the packed picture.
        pub const SIZE: [u32; 2] = [{WIDTH}, {height}];
        /// One of the files in `gfx/`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
        pub enum Sprite {{ {variants} }}
        static FRAMES: [Frame; {count}] = [{frames}];"
    );
    fs::write(out.join("sprites.rs"), code)?;

    let file = fs::File::create(out.join("atlas.png"))?;
    let mut encoder = png::Encoder::new(file, WIDTH as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(atlas.as_flattened())?)
}

/// Finds the least height that holds every picture.
fn arrange(pictures: &[Picture]) -> Option<(usize, Vec<crunch::PackedItem<usize>>)> {
    (256..=3072).step_by(32).find_map(|height| {
        let items = pictures.iter().enumerate().map(|(index, picture)| {
            let (width, height) = (picture.width + 2 * GUTTER, picture.height + 2 * GUTTER);
            crunch::Item::new(index, width, height, crunch::Rotation::None)
        });
        Some((height, crunch::pack(crunch::Rect::of_size(WIDTH, height), items).ok()?))
    })
}

fn rasterise(path: &Path) -> Fallible<Picture> {
    let tree = usvg::Tree::from_data(&fs::read(path)?, &Default::default(), &Default::default())?;
    let size = tree.size().to_int_size().scale_by(SCALE).ok_or("it has no size")?;
    let mut canvas = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("it is too big")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(SCALE, SCALE), &mut canvas.as_mut());

    let kept = visible_part(&canvas).ok_or("it is blank")?;
    let trimmed = canvas.clone_rect(kept).ok_or("it is blank")?;
    Ok(Picture {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        width: trimmed.width() as usize,
        height: trimmed.height() as usize,
        corner: [
            kept.x() as f32 - size.width() as f32 / 2.0,
            kept.y() as f32 - size.height() as f32 / 2.0,
        ],
        pixels: straight_alpha(&trimmed),
    })
}

/// Without a GPU every pixel drawn costs time, clear ones too, so clear borders are cut off.
fn visible_part(canvas: &tiny_skia::Pixmap) -> Option<tiny_skia::IntRect> {
    let (width, height) = (canvas.width() as i32, canvas.height() as i32);
    let shows = |x: i32, y: i32| canvas.pixels()[(y * width + x) as usize].alpha() > 1;
    let mut columns = (0..width).filter(|&x| (0..height).any(|y| shows(x, y)));
    let mut rows = (0..height).filter(|&y| (0..width).any(|x| shows(x, y)));
    let (left, top) = (columns.next()?, rows.next()?);
    let (right, bottom) = (columns.next_back()?, rows.next_back()?);
    // A clear margin keeps rotated edges smooth, and even corners keep texels on whole pixels.
    let margin = tiny_skia::IntRect::from_ltrb(
        (left - 1) & !1,
        (top - 1) & !1,
        (right + 3) & !1,
        (bottom + 3) & !1,
    )?;
    margin.intersect(&tiny_skia::IntRect::from_xywh(0, 0, canvas.width(), canvas.height())?)
}

/// SDL's software renderer can't blend premultiplied pixels. Clear pixels take the colour of
/// their most solid neighbour, or filtering would give every sprite a black fringe.
fn straight_alpha(canvas: &tiny_skia::Pixmap) -> Vec<Rgba> {
    let (width, height) = (canvas.width() as usize, canvas.height() as usize);
    let convert = |(index, pixel): (usize, &tiny_skia::PremultipliedColorU8)| {
        let near = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
        let neighbours = near(index / width, height)
            .flat_map(|y| near(index % width, width).map(move |x| y * width + x))
            .map(|index| canvas.pixels()[index]);
        let source = match pixel.alpha() {
            0 => neighbours.max_by_key(|neighbour| neighbour.alpha()).unwrap_or(*pixel),
            _ => *pixel,
        };
        let colour = source.demultiply();
        [colour.red(), colour.green(), colour.blue(), pixel.alpha()]
    };
    canvas.pixels().iter().enumerate().map(convert).collect()
}

fn paste(picture: &Picture, place: crunch::Rect, atlas: &mut [Rgba]) {
    for y in 0..place.h {
        for x in 0..place.w {
            let column = x.saturating_sub(GUTTER).min(picture.width - 1);
            let row = y.saturating_sub(GUTTER).min(picture.height - 1);
            atlas[(place.y + y) * WIDTH + place.x + x] =
                picture.pixels[row * picture.width + column];
        }
    }
}
