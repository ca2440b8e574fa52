//! From a file's bytes to upright, opaque pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage, RgbaImage};

use super::picture::SIDES;
use crate::message::{Message, msg};

const MOST_MEGAPIXELS: u32 = 50;
/// Decoded. A second copy at 8 bits a colour has to fit beside it.
const MOST_BYTES: u64 = 256 << 20;

/// The decoder fills a JPEG that is cut short with grey, and says nothing.
fn jpeg_has_its_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // The segments before the pixels may hold a thumbnail, with an end of its own.
    let mut rest = &bytes[2..];
    loop {
        let skipped = match *rest {
            [0xff, START_OF_SCAN, ..] => return memchr::memmem::find(rest, b"\xff\xd9").is_some(),
            [0xff, 0xc0..=0xfe, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            [] => return false,
            _ => 1,
        };
        rest = &rest[skipped.min(rest.len())..];
    }
}

/// On white, unless it is drawn in pale ink alone.
fn on_backdrop(image: &RgbaImage) -> RgbImage {
    let has_dark_ink = image.pixels().any(|pixel| pixel[3] > 64 && pixel[1] < 160);
    let backdrop = if has_dark_ink { 255 } else { 0 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, opacity] = image.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue]
            .map(|own| ((own * opacity + backdrop * (255 - opacity)) / 255) as u8))
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, Message> {
    let damaged = |_| msg!("scan-damaged");
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| msg!("scan-no-picture"))?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > u64::from(MOST_MEGAPIXELS) * 1_000_000 {
        let (width, height) = (width.to_string(), height.to_string());
        return Err(msg!("scan-too-many-pixels", width, height, most = MOST_MEGAPIXELS));
    }
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err(msg!("scan-no-grid"));
    }
    if decoder.total_bytes() > MOST_BYTES {
        return Err(msg!("scan-too-deep"));
    }
    if format == ImageFormat::Jpeg && !jpeg_has_its_end(bytes) {
        return Err(msg!("scan-damaged"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let opaque =
        if image.has_alpha() { on_backdrop(&image.into_rgba8()) } else { image.into_rgb8() };
    let mut upright = DynamicImage::from(opaque);
    upright.apply_orientation(orientation);
    Ok(upright.into_rgb8())
}
