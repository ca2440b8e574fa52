//! From a file's bytes to upright, opaque pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage, RgbaImage};

use super::picture::SIDES;
use crate::message::{Message, msg};

const MOST_MEGAPIXELS: u32 = 50;
/// For decoding, so that the whole program stays within 512 MB.
const MOST_BYTES: u64 = 490_000_000;

/// What a JPEG's decoder does not tell.
struct Jpeg {
    /// The decoder fills a picture that is cut short with grey.
    is_whole: bool,
    /// A progressive picture keeps two bytes of each channel until its end.
    held_channels: u8,
}

impl Jpeg {
    fn of(bytes: &[u8]) -> Jpeg {
        const PROGRESSIVE_FRAME: u8 = 0xc2;
        const START_OF_SCAN: u8 = 0xda;
        let (mut rest, mut held_channels) = (&bytes[2..], 0);
        // The segments before the pixels may hold a thumbnail, with an end of its own.
        while !matches!(rest, [] | [0xff, START_OF_SCAN, ..]) {
            if let [0xff, PROGRESSIVE_FRAME, _, _, _, _, _, _, _, channels, ..] = *rest {
                held_channels = channels;
            }
            let length = match *rest {
                [0xff, 0xc0..=0xfe, high, low, ..] => {
                    2 + usize::from(u16::from_be_bytes([high, low]))
                }
                _ => 1,
            };
            rest = &rest[length.min(rest.len())..];
        }
        Jpeg { is_whole: memchr::memmem::find(rest, b"\xff\xd9").is_some(), held_channels }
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
    let pixels = u64::from(width) * u64::from(height);
    if pixels > u64::from(MOST_MEGAPIXELS) * 1_000_000 {
        let (width, height) = (width.to_string(), height.to_string());
        return Err(msg!("scan-too-many-pixels", width, height, most = MOST_MEGAPIXELS));
    }
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err(msg!("scan-no-grid"));
    }
    let jpeg = (format == ImageFormat::Jpeg).then(|| Jpeg::of(bytes));
    if jpeg.as_ref().is_some_and(|jpeg| !jpeg.is_whole) {
        return Err(msg!("scan-damaged"));
    }
    // What stands beside the decoded pixels at the worst moment: the decoder's state, or a copy.
    let bytes_beside = match jpeg {
        Some(jpeg) => (2 * u64::from(jpeg.held_channels)).max(3),
        None if format == ImageFormat::WebP && decoder.color_type().has_alpha() => 7,
        None => 4,
    };
    if decoder.total_bytes() + pixels * bytes_beside + 2 * bytes.len() as u64 > MOST_BYTES {
        return Err(msg!("scan-too-much-memory"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let opaque =
        if image.has_alpha() { on_backdrop(&image.into_rgba8()) } else { image.into_rgb8() };
    let mut upright = DynamicImage::from(opaque);
    upright.apply_orientation(orientation);
    Ok(upright.into_rgb8())
}
