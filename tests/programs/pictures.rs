//! Pictures as input. They are drawn by `jaula render`, whose style the networks were not taught.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use jaula::{Medium, Puzzle, Solver, Style};
use serde_json::Value;

use crate::published_sets::shared;
use crate::support::{HANDOUT, Ran, hypersudoku, jaula};

const KILLER: &str = include_str!("../../examples/killer.txt");

fn drawn(puzzle: &str) -> RgbImage {
    let puzzle: Puzzle = puzzle.parse().unwrap();
    let png = Solver::new().render(&[puzzle], &Style::new(Medium::Png)).unwrap();
    let image = image::load_from_memory(&png).unwrap();
    image.resize(700, 700, FilterType::Triangle).into_rgb8()
}

fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read(input: impl Into<Vec<u8>>) -> Ran {
    jaula("convert --to json", input)
}

/// The puzzle's JSON, without its name and with its cages in one order.
fn clues(mut puzzle: Value) -> Value {
    puzzle.as_object_mut().unwrap().remove("id");
    if let Some(Value::Array(cages)) = puzzle.get_mut("cages") {
        cages.sort_by_key(|cage| cage["cells"].to_string());
    }
    puzzle
}

/// Returns the warnings.
#[track_caller]
fn assert_reads(picture: Vec<u8>, puzzle: &str) -> String {
    let ran = read(picture);
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert_eq!(clues(ran.json().remove(0)), clues(read(puzzle).json().remove(0)), "{}", ran.err);
    ran.err
}

#[track_caller]
fn assert_refused(picture: Vec<u8>, cause: &str) {
    let ran = read(picture);
    assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
}

#[test]
fn each_kind_of_file_is_read_by_any_command() {
    let image = drawn(KILLER);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        assert_eq!(assert_reads(file(&image, format), KILLER), "");
    }
    let png = file(&image, ImageFormat::Png);
    assert_eq!(jaula("solve --plain", &*png).out, jaula("solve --plain", KILLER).out);
    assert_eq!(jaula("hint", &*png).status, 0);
    assert_ne!(hypersudoku(&[], &png).status, 0);
}

#[test]
fn sizes_windows_diagonals_and_regions_are_read() {
    let generated = ["killer --size 4", "killer --size 6", "hyper", "hyper-killer"]
        .map(|kind| jaula(&format!("generate {kind} --seed 3 --json"), "").out);
    let regions = (0..6).map(|at| {
        let cells = (0..6)
            .map(|cell| format!("r{}c{}", at / 3 * 3 + cell / 2 + 1, at % 3 * 2 + cell % 2 + 1));
        cells.collect::<Vec<_>>()
    });
    let upright_boxes = serde_json::json!({
        "size": 6, "givens": format!("123456{}", ".".repeat(30)), "regions": regions.collect::<Vec<_>>(),
    });
    let diagonal = serde_json::json!({ "givens": HANDOUT, "rules": ["diagonal-up"] });
    for puzzle in generated.into_iter().chain([upright_boxes, diagonal].map(|it| it.to_string())) {
        assert_reads(file(&drawn(&puzzle), ImageFormat::Png), &puzzle);
    }
}

#[test]
fn a_grid_is_read_any_way_up_and_in_any_scheme() {
    let mut image = drawn(KILLER);
    for _ in 0..3 {
        image = imageops::rotate90(&image);
        assert_reads(file(&image, ImageFormat::Png), KILLER);
    }
    let mut dark = drawn(KILLER);
    imageops::invert(&mut dark);
    assert_reads(file(&dark, ImageFormat::Png), KILLER);
    for ink in [0, 255] {
        let opacity = |x, y| dark.get_pixel(x, y)[1];
        let clear = RgbaImage::from_fn(dark.width(), dark.height(), |x, y| {
            Rgba([ink, ink, ink, opacity(x, y)])
        });
        let mut png = Cursor::new(Vec::new());
        clear.write_to(&mut png, ImageFormat::Png).unwrap();
        assert_reads(png.into_inner(), KILLER);
    }
}

#[test]
fn exif_may_say_that_the_pixels_are_mirrored() {
    let (mirrored, mut jpeg) = (imageops::flip_horizontal(&drawn(KILLER)), Vec::new());
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 90);
    let orientation_2 = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x02\0\0\0\0\0\0\0";
    encoder.set_exif_metadata(orientation_2.to_vec()).unwrap();
    encoder.encode_image(&mirrored).unwrap();
    assert_reads(jpeg, KILLER);
}

#[test]
fn a_bent_page_is_read_from_an_angle_and_in_a_shadow() {
    let page = drawn(KILLER);
    let photograph = RgbImage::from_fn(1400, 1100, |x, y| {
        let (x, y) = (x as f32 - 700.0, y as f32 - 550.0);
        let depth = 1.15 + y / 2500.0;
        let across = 350.0 + (x + 0.2 * y) / depth;
        let down = 350.0 + (y - 0.15 * x) / depth + 12.0 * (x / 150.0).sin();
        let paper =
            imageops::interpolate_bilinear(&page, across, down).unwrap_or(Rgb([90, 60, 40]));
        let light = 0.65 + 0.2 * ((x + y) / 60.0).tanh();
        Rgb(paper.0.map(|value| (30.0 + f32::from(value) * light) as u8))
    });
    assert_reads(file(&photograph, ImageFormat::Jpeg), KILLER);
}

#[test]
fn a_misprinted_or_unfinished_puzzle_is_read_as_it_stands_with_a_warning() {
    let mut json = read(KILLER).json().remove(0);
    let mut misprinted = json.clone();
    misprinted["cages"][0]["sum"] = (json["cages"][0]["sum"].as_u64().unwrap() + 1).into();
    json["cages"].as_array_mut().unwrap().truncate(12);
    for (puzzle, warning) in [(misprinted, "1 too many"), (json, "more than one solution")] {
        let text = puzzle.to_string();
        let said = assert_reads(file(&drawn(&text), ImageFormat::Png), &text);
        assert!(said.contains(warning), "{said}");
    }
}

#[test]
fn of_two_grids_the_larger_is_read_with_a_warning() {
    let mut both = RgbImage::from_pixel(1400, 760, Rgb([255; 3]));
    let other = imageops::resize(&drawn(HANDOUT), 560, 560, FilterType::Triangle);
    imageops::overlay(&mut both, &other, 20, 100);
    imageops::overlay(&mut both, &drawn(KILLER), 650, 30);
    assert!(assert_reads(file(&both, ImageFormat::Png), KILLER).contains("more than one grid"));
}

#[test]
fn a_picture_without_a_whole_puzzle_is_refused() {
    let image = drawn(KILLER);
    let cut = imageops::crop_imm(&image, 0, 0, image.width() * 3 / 4, image.height()).to_image();
    assert_refused(file(&cut, ImageFormat::Png), "grid");
    let squared = RgbImage::from_fn(800, 800, |x, y| {
        let is_line = |along: u32| along % 60 < 2;
        let is_inside = (60..782).contains(&x) && (60..782).contains(&y);
        Rgb([if is_inside && (is_line(x) || is_line(y)) { 0 } else { 255 }; 3])
    });
    assert_refused(file(&squared, ImageFormat::Png), "12 rows and 12 columns");
    assert_refused(file(&drawn(r#"{"size": 9}"#), ImageFormat::Png), "no sums or printed digits");
    for (width, height) in [(1, 1), (17, 9000), (640, 480)] {
        let noise =
            RgbImage::from_fn(width, height, |x, y| Rgb([((x * y) ^ (x + 7 * y)) as u8; 3]));
        assert_refused(file(&noise, ImageFormat::Png), "grid");
    }
}

#[test]
fn a_file_that_is_cut_short_or_too_large_is_refused() {
    let image = drawn(KILLER);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let whole = file(&image, format);
        for length in [30, whole.len() / 2, whole.len() * 99 / 100] {
            assert_refused(whole[..length].to_vec(), "cut short");
        }
    }
    let mut jpeg = file(&image, ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    assert_refused(jpeg.clone(), "8192×8192 pixels");
    jpeg.resize(51 << 20, 0);
    assert_refused(jpeg, "50 MB");
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn published_pictures_are_read_and_never_wrongly_in_silence() {
    let folder = shared("pictures");
    let answers = read(std::fs::read(folder.join("answers.jsonl")).unwrap()).json();
    let (mut photographs, mut screenshots, mut warned) = (0, 0, 0);
    for answer in answers {
        let name = answer["id"].as_str().unwrap().to_owned();
        let ran = read(std::fs::read(folder.join(&name)).unwrap());
        if ran.status == 0 && clues(ran.json().remove(0)) == clues(answer) {
            *(if name.starts_with("newspaper") { &mut photographs } else { &mut screenshots }) += 1;
            warned += usize::from(!ran.err.is_empty());
        } else {
            assert!(!ran.err.is_empty(), "{name} is read wrongly without a warning");
        }
    }
    println!(
        "exact: {screenshots} screenshots, {photographs} photographs, {warned} with a warning"
    );
    assert!(screenshots >= 51 && photographs >= 55 && 5 * warned <= screenshots + photographs);
}
