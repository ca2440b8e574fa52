//! A picture, and views of any part of it at any scale.

use image::{Rgb, RgbImage};

use super::point::Point;

pub(super) type Colour = [f32; 3];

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

/// The colour between the four pixels around `at`, which is on the image.
fn blended(image: &RgbImage, at: Point) -> Colour {
    let (x, y) = ((at.x - 0.5).max(0.0), (at.y - 0.5).max(0.0));
    let (left, top) = (x as u32, y as u32);
    let (right, bottom) = ((left + 1).min(image.width() - 1), (top + 1).min(image.height() - 1));
    let (across, down) = (x - left as f32, y - top as f32);
    let [a, b, c, d] = [(left, top), (right, top), (left, bottom), (right, bottom)]
        .map(|(x, y)| image.get_pixel(x, y).0.map(f32::from));
    [0, 1, 2].map(|plane| {
        let above = a[plane] + (b[plane] - a[plane]) * across;
        let below = c[plane] + (d[plane] - c[plane]) * across;
        (above + (below - above) * down) / 255.0
    })
}

impl Picture {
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

    fn colour(&self, level: usize, at: Point) -> Colour {
        let (image, at) = (&self.levels[level], at * (1.0 / (1 << level) as f32));
        let is_on = (0.0..image.width() as f32).contains(&at.x)
            && (0.0..image.height() as f32).contains(&at.y);
        if is_on { blended(image, at) } else { self.mean }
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
        let offsets = match spread > 0.1 {
            true => [across + down, across - down, down - across, (across + down) * -1.0]
                .map(|corner| corner * spread)
                .to_vec(),
            false => vec![Point::default()],
        };
        let (area, share) = (width * height, 1.0 / offsets.len() as f32);
        let mut planes = vec![0.0; 3 * area];
        for y in 0..height {
            for x in 0..width {
                let at = source(Point::new(x as f32 + 0.5, y as f32 + 0.5));
                for &offset in &offsets {
                    for (plane, value) in self.colour(level, at + offset).into_iter().enumerate() {
                        planes[plane * area + y * width + x] += value * share;
                    }
                }
            }
        }
        View { width, height, planes }
    }
}
