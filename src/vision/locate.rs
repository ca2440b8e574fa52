//! Finds the grid: roughly in the whole picture, and then exactly in a straightened view.

use super::lattice::{Index, Lattice, point};
use super::mesh::Mesh;
use super::networks::{GRAIN, Heat, Landmark, Networks};
use super::picture::Picture;
use super::point::Point;
use crate::message::{Message, msg};
use crate::model::Size;

/// The finder knows cells of 12 to 48 pixels. The picture is shown to it as if it were a square
/// of each of these sides in turn.
const SCALES: [f32; 4] = [320.0, 160.0, 640.0, 1100.0];
/// Of a cell in the straightened view, and of the margin around the grid there.
const CLOSE_PITCH: usize = 32;
const CLOSE_MARGIN: usize = 48;
/// Lattices that get a close look, at one scale.
const MOST_LOOKS: usize = 3;
/// The heat of a centre, below which there is more likely no cell.
const CELL_HEAT: f32 = 0.35;

pub(super) struct Located {
    pub mesh: Mesh,
    /// Whether the picture has another grid of about that size.
    pub has_rival: bool,
}

/// A square of a lattice's cells.
struct Window {
    first: Index,
    side: i32,
}

/// How plainly each place of a lattice is a cell.
struct Cells {
    first: Index,
    last: Index,
    heat: Vec<f32>,
}

impl Cells {
    fn of(lattice: &Lattice, heat: &Heat) -> Cells {
        let ((left, top), (right, bottom)) = lattice.bounds();
        let (first, last) = ((left - 1, top - 1), (right, bottom));
        let places = (first.1..=last.1).flat_map(|y| (first.0..=last.0).map(move |x| (x, y)));
        let centres = places.map(|index| lattice.place(point(index) + Point::new(0.5, 0.5)));
        Cells { first, last, heat: centres.map(|at| heat.near(Landmark::Centre, at)).collect() }
    }

    fn at(&self, (x, y): Index) -> f32 {
        let Cells { first: (left, top), last: (right, bottom), .. } = *self;
        match (left..=right).contains(&x) && (top..=bottom).contains(&y) {
            true => self.heat[((y - top) * (right - left + 1) + x - left) as usize],
            false => 0.0,
        }
    }

    /// The mean heat of a row and of a column of the window, or just outside it.
    fn lines(&self, &Window { first: (x, y), side }: &Window, line: i32) -> [f32; 2] {
        let row: f32 = (0..side).map(|along| self.at((x + along, y + line))).sum();
        let column: f32 = (0..side).map(|along| self.at((x + line, y + along))).sum();
        [row / side as f32, column / side as f32]
    }

    /// The grid that these cells are, unless they are too few or too many for one.
    fn grid(&self) -> Option<Window> {
        let (first, last) = (self.first, self.last);
        let corners = (first.1..last.1).flat_map(|y| (first.0..last.0).map(move |x| (x, y)));
        let windows = corners
            .flat_map(|first| Size::USUAL.map(|size| Window { first, side: size.side() as i32 }));
        let merit = |window: &Window| {
            let rows = (0..window.side).map(|line| self.lines(window, line)[0] - CELL_HEAT);
            rows.sum::<f32>() * window.side as f32
        };
        let scored = windows.map(|window| (merit(&window), window));
        let (_, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_whole =
            (0..best.side).flat_map(|line| self.lines(&best, line)).all(|heat| heat > 0.25);
        let outside = [-1, best.side].into_iter().flat_map(|line| self.lines(&best, line));
        // An app may have a row of nine keys right against its grid.
        let is_alone = outside.filter(|&heat| heat > 0.5).count() <= usize::from(best.side == 9);
        (is_whole && is_alone).then_some(best)
    }
}

/// The mesh of all of a lattice, in a view whose points `source` takes to the picture.
fn whole_mesh(lattice: &Lattice, source: impl Fn(Point) -> Point) -> Mesh {
    let (first, last) = lattice.bounds();
    let (columns, rows) = ((last.0 - first.0) as usize, (last.1 - first.1) as usize);
    Mesh::new(columns, rows, |at| source(lattice.place(at + point(first))))
}

/// The grid that a straightened view of `rough` shows, or else the cells that it shows.
fn look_closely(
    picture: &Picture,
    networks: &Networks,
    rough: &Mesh,
) -> Result<Mesh, Option<Mesh>> {
    if rough.columns.max(rough.rows) > 14 {
        return Err(Some(rough.clone()));
    }
    let margin = Point::new(CLOSE_MARGIN as f32, CLOSE_MARGIN as f32);
    let source = |at: Point| rough.place((at - margin) * (1.0 / CLOSE_PITCH as f32));
    let [width, height] =
        [rough.columns, rough.rows].map(|cells| cells * CLOSE_PITCH + 2 * CLOSE_MARGIN);
    let heat = networks.find(&picture.view(width, height, source));
    let lattices = Lattice::all_in(&heat);
    let lattice = lattices.first().ok_or(None)?;
    let Some(Window { first, side }) = Cells::of(lattice, &heat).grid() else {
        return Err(Some(whole_mesh(lattice, source)));
    };
    Ok(Mesh::new(side as usize, side as usize, |at| source(lattice.place(at + point(first)))))
}

/// Looks again for as long as more cells come into view.
fn follow(picture: &Picture, networks: &Networks, rough: Mesh) -> Result<Mesh, Mesh> {
    let count = |mesh: &Mesh| mesh.columns * mesh.rows;
    match look_closely(picture, networks, &rough) {
        Ok(mesh) | Err(Some(mesh)) if count(&mesh) > count(&rough) => {
            follow(picture, networks, mesh)
        }
        Ok(mesh) => Ok(mesh),
        Err(mesh) => Err(mesh.unwrap_or(rough)),
    }
}

fn rough_meshes(picture: &Picture, networks: &Networks, scale: f32) -> Vec<Mesh> {
    let size = picture.size();
    // A thin strip must not make a huge view.
    let step = ((size.x * size.y).sqrt() / scale).max(size.x.max(size.y) / (4.0 * scale));
    let [width, height] =
        [size.x, size.y].map(|side| ((side / step) as usize + 2 * GRAIN).next_multiple_of(GRAIN));
    let source = |at: Point| (at - Point::new(GRAIN as f32, GRAIN as f32)) * step;
    let lattices = Lattice::all_in(&networks.find(&picture.view(width, height, source)));
    lattices.iter().take(MOST_LOOKS).map(|lattice| whole_mesh(lattice, source)).collect()
}

pub(super) fn locate(picture: &Picture, networks: &Networks) -> Result<Located, Message> {
    let mut largest_other: Option<Mesh> = None;
    for scale in SCALES {
        let mut grids = Vec::new();
        for rough in rough_meshes(picture, networks, scale) {
            // A scrap of some other lattice is not worth a look beside a grid.
            if grids.iter().any(|grid: &Mesh| rough.area() < 0.4 * grid.area()) {
                continue;
            }
            match follow(picture, networks, rough) {
                Ok(grid) => grids.push(grid),
                Err(other) if largest_other.as_ref().is_some_and(|it| it.area() > other.area()) => {
                }
                Err(other) => largest_other = Some(other),
            }
        }
        // Of two alike, the one that the camera was aimed at.
        let prominence = |grid: &Mesh| {
            let off_centre = (grid.middle() - picture.size() * 0.5).length();
            grid.area().sqrt() - 0.3 * off_centre
        };
        if let Some(mesh) = grids.iter().max_by(|a, b| prominence(a).total_cmp(&prominence(b))) {
            let is_rival = |other: &Mesh| {
                let is_apart = (other.middle() - mesh.middle()).length() > mesh.area().sqrt() / 2.0;
                is_apart && other.area() > 0.5 * mesh.area()
            };
            return Ok(Located { mesh: mesh.clone(), has_rival: grids.iter().any(is_rival) });
        }
    }
    Err(match largest_other {
        Some(Mesh { columns, rows, .. }) if columns.min(rows) >= 5 => {
            msg!("scan-odd-grid", columns, rows)
        }
        _ => msg!("scan-no-grid"),
    })
}

/// The grid between corners that a person has marked, in any order.
pub(super) fn between(
    picture: &Picture,
    networks: &Networks,
    mut corners: [Point; 4],
    size: Size,
) -> Result<Located, Message> {
    let middle = corners.iter().fold(Point::default(), |sum, &corner| sum + corner * 0.25);
    corners.sort_by_cached_key(|&at| (1e4 * (at.y - middle.y).atan2(at.x - middle.x)) as i32);
    let bends_clockwise = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % 4]);
        (b - a).cross(c - b) > 100.0
    };
    if !(0..4).all(bends_clockwise) {
        return Err(msg!("scan-bad-corners"));
    }
    let marked = Mesh::between(corners, size.side());
    let is_marked = |found: &Mesh| (found.area() / marked.area() - 1.0).abs() < 0.3;
    let found = look_closely(picture, networks, &marked).ok().filter(is_marked);
    Ok(Located { mesh: found.unwrap_or(marked), has_rival: false })
}
