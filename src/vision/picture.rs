//! A picture, and views of any part of it at any scale.

use std::ops::RangeInclusive;

use image::{Rgb, RgbImage};

use super::point::Point;

pub(super) type Colour = [f32; 3];

const FULL: f32 = 255.0 * 256.0 * 256.0;
/// In pixels. No grid fits in less, and no side of a picture that is read is longer.
pub(super) const SIDES: RangeInclusive<u32> = 16..=100_000;

pub(super) struct Picture {
    /// Each is half as wide and high as the one before.
    levels: Vec<RgbImage>,
    /// What lies beyond its edges, as in training.
    mean: Colour,
}

/// Pixels as the networks take them: a plane for each colour, from 0 to 1.
pub(crate) struct View {
    pub width: usize,
    pub height: usize,
    pub planes: Vec<f32>,
}

impl View {
    pub(super) fn colour(&self, x: usize, y: usize) -> Colour {
        [0, 1, 2].map(|plane| self.planes[(plane * self.height + y) * self.width + x])
    }

    pub(super) fn image(&self) -> RgbImage {
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgb(self.colour(x as usize, y as usize).map(|share| (share * 255.0).round() as u8))
        })
    }
}

fn halved(image: &RgbImage) -> RgbImage {
    let mut half = RgbImage::new(image.width() / 2, image.height() / 2);
    let (row, half_row) = (3 * image.width() as usize, 3 * half.width() as usize);
    for (rows, out) in image.chunks_exact(2 * row).zip(half.chunks_exact_mut(half_row)) {
        let pairs = rows[..row].chunks_exact(6).zip(rows[row..].chunks_exact(6));
        for ((above, below), out) in pairs.zip(out.chunks_exact_mut(3)) {
            for (plane, out) in out.iter_mut().enumerate() {
                let four = [above[plane], above[plane + 3], below[plane], below[plane + 3]];
                *out = ((four.map(u16::from).iter().sum::<u16>() + 2) / 4) as u8;
            }
        }
    }
    half
}

/// Adds the colour between the four pixels around `at` to `total`, if that is on the image. Colours
/// are whole numbers up to `FULL`, since this is a fifth of all the work.
#[inline]
fn add_blended(image: &RgbImage, at: Point, total: &mut [i32; 3]) -> bool {
    let (width, height) = (image.width() as i32, image.height() as i32);
    if !(at.x >= 0.0 && at.y >= 0.0 && at.x < width as f32 && at.y < height as f32) {
        return false;
    }
    let x = ((at.x * 256.0) as i32 - 128).clamp(0, 256 * (width - 1) - 1);
    let y = ((at.y * 256.0) as i32 - 128).clamp(0, 256 * (height - 1) - 1);
    let (first, across, down) = (3 * (y / 256 * width + x / 256) as usize, x % 256, y % 256);
    let above = &image.as_raw()[first..][..6];
    let below = &image.as_raw()[first + 3 * width as usize..][..6];
    for plane in 0..3 {
        let mixed = |row: &[u8]| {
            i32::from(row[plane]) * (256 - across) + i32::from(row[plane + 3]) * across
        };
        total[plane] += mixed(above) * (256 - down) + mixed(below) * down;
    }
    true
}

impl Picture {
    /// Its sides are among `SIDES`.
    pub fn new(image: RgbImage) -> Picture {
        let mut levels = vec![image];
        while let Some(last) = levels.last().filter(|last| last.width().min(last.height()) >= 32) {
            levels.push(halved(last));
        }
        let smallest = &levels[levels.len() - 1];
        let mean = [0, 1, 2].map(|plane| {
            let total: f32 = smallest.pixels().map(|pixel| f32::from(pixel[plane])).sum();
            total / 255.0 / smallest.pixels().len() as f32
        });
        Picture { levels, mean }
    }

    pub fn size(&self) -> Point {
        Point::new(self.levels[0].width() as f32, self.levels[0].height() as f32)
    }

    /// `source` takes a point of the view to the picture.
    pub fn view(&self, width: usize, height: usize, source: impl Fn(Point) -> Point) -> View {
        let middle = Point::new(width as f32, height as f32) * 0.5;
        let [across, down] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)]
            .map(|step| source(middle + step) - source(middle));
        let scale = across.cross(down).abs().sqrt();
        let level = (scale.log2().max(0.0) as usize).min(self.levels.len() - 1);
        // Where a pixel of the view spans more than one of the level, thin lines must not slip through.
        let spread = 0.5 * (1.0 - (1 << level) as f32 / scale);
        let offsets = match spread > 0.12 {
            true => [across + down, across - down, down - across, (across + down) * -1.0]
                .map(|corner| corner * spread)
                .to_vec(),
            false => vec![Point::default()],
        };
        let (image, to_level) = (&self.levels[level], 1.0 / (1 << level) as f32);
        let (area, share) = (width * height, 1.0 / offsets.len() as f32);
        let mut planes = vec![0.0; 3 * area];
        for y in 0..height {
            for x in 0..width {
                let at = source(Point::new(x as f32 + 0.5, y as f32 + 0.5));
                let (mut total, mut missed) = ([0; 3], 0.0);
                for &offset in &offsets {
                    if !add_blended(image, (at + offset) * to_level, &mut total) {
                        missed += 1.0;
                    }
                }
                for plane in 0..3 {
                    let value = total[plane] as f32 * (1.0 / FULL) + missed * self.mean[plane];
                    planes[plane * area + y * width + x] = value * share;
                }
            }
        }
        View { width, height, planes }
    }
}
