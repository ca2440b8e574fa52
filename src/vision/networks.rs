//! Runs the two networks that `training/` makes. `networks.py` there has the same constants.

use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, op_registry};
use rten_tensor::prelude::*;
use rten_tensor::{NdTensor, NdTensorView};

use super::edges::Edge;
use super::picture::View;
use super::point::Point;
use crate::Cell;

/// The sides of a view are multiples of this.
pub(super) const GRAIN: usize = 8;
const FINDER_STRIDE: f32 = 4.0;
/// The reader sees a cell as so many pixels, and a margin around the grid.
pub(super) const PITCH: usize = 56;
pub(super) const MARGIN: usize = 16;

static FINDER: LazyLock<Model> = LazyLock::new(|| load(include_bytes!("weights/finder.onnx")));
static READER: LazyLock<Model> = LazyLock::new(|| load(include_bytes!("weights/reader.onnx")));

fn load(file: &'static [u8]) -> Model {
    // The code of any other operator stays out of the program.
    let operators = op_registry!(
        Add,
        AveragePool,
        Concat,
        Conv,
        DequantizeLinear,
        Div,
        Mul,
        ReduceMean,
        Relu,
        Resize,
        Sigmoid,
        Sign,
        Slice,
        Sqrt,
        Sub
    );
    ModelOptions::with_ops(operators).load_static_slice(file).expect("the networks load")
}

/// One thread, so that a batch's count of threads holds, and no pool outlives a `fork`.
pub(super) struct Networks(Arc<ThreadPool>);

impl Networks {
    pub fn new() -> Networks {
        Networks(Arc::new(ThreadPool::with_num_threads(1)))
    }

    fn run(&self, model: &Model, view: &View) -> NdTensor<f32, 4> {
        let input = NdTensorView::from_data([1, 3, view.height, view.width], &view.planes[..]);
        let options = RunOptions::default().with_thread_pool(Some(self.0.clone()));
        let output = model.run_one(input.into(), Some(options)).expect("the view fits the network");
        output.try_into().expect("the output is a batch of planes")
    }

    pub fn find(&self, view: &View) -> Heat {
        Heat(self.run(&FINDER, view))
    }

    pub fn read(&self, view: &View) -> Answers {
        Answers(self.run(&READER, view))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Landmark {
    /// Where grid lines meet.
    Corner,
    /// The middle of a cell.
    Centre,
}

/// How likely each landmark is at each point of a view.
pub(super) struct Heat(NdTensor<f32, 4>);

impl Heat {
    /// The values of the nine places around one.
    fn around(&self, landmark: Landmark, x: i32, y: i32) -> impl Iterator<Item = (Point, f32)> {
        (y - 1..=y + 1).flat_map(move |y| (x - 1..=x + 1).map(move |x| (x, y))).map(
            move |(x, y)| {
                let value = self.0.get([0, landmark as usize, y as usize, x as usize]);
                (Point::new(x as f32 + 0.5, y as f32 + 0.5) * FINDER_STRIDE, *value.unwrap_or(&0.0))
            },
        )
    }

    pub fn near(&self, landmark: Landmark, at: Point) -> f32 {
        let (x, y) = ((at.x / FINDER_STRIDE) as i16, (at.y / FINDER_STRIDE) as i16);
        self.around(landmark, x.into(), y.into()).map(|(_, value)| value).fold(0.0, f32::max)
    }

    /// The tops of the hills that reach `least`.
    pub fn peaks(&self, landmark: Landmark, least: f32) -> Vec<Point> {
        let [_, _, height, width] = self.0.shape();
        let mut peaks = Vec::new();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let top = self.0[[0, landmark as usize, y, x]];
            let around = || self.around(landmark, x as i32, y as i32);
            if top >= least && around().all(|(_, value)| value <= top) {
                let weight: f32 = around().map(|(_, value)| value * value).sum();
                let parts = around().map(|(at, value)| at * (value * value / weight));
                peaks.push(parts.fold(Point::default(), |sum, part| sum + part));
            }
        }
        peaks
    }
}

/// What the reader is asked about each cell, in the order of its output.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Tens,
    Units,
    /// From 1.
    Digit,
    /// Nothing, a printed digit, or a handwritten one.
    Content,
    HasSum,
    JoinedRight,
    JoinedDown,
    BoxLineRight,
    BoxLineDown,
    Falling,
    Rising,
    OtherClue,
    /// Quarter turns anticlockwise.
    Turn,
}

const CLASSES: [usize; 13] = [5, 10, 9, 3, 2, 2, 2, 2, 2, 2, 2, 2, 4];

pub(super) struct Answers(NdTensor<f32, 4>);

impl Answers {
    pub fn average_with(&mut self, other: &Answers) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(own, other)| *own = own.midpoint(*other));
    }

    /// The negative logarithm of the probability of each answer.
    pub fn costs(&self, question: Question, cell: Cell) -> Vec<f32> {
        let first: usize = CLASSES[..question as usize].iter().sum();
        let logits = (0..CLASSES[question as usize])
            .map(|class| self.0[[0, first + class, cell.y(), cell.x()]]);
        let highest = logits.clone().fold(f32::MIN, f32::max);
        let total = logits.clone().map(|logit| (logit - highest).exp()).sum::<f32>().ln();
        logits.map(|logit| highest + total - logit).collect()
    }

    /// The logarithm of the odds of a yes.
    pub fn odds(&self, question: Question, cell: Cell) -> f32 {
        let costs = self.costs(question, cell);
        costs[0] - costs[1]
    }

    /// Likewise for an edge, from the questions on a cell's right and lower edges.
    pub fn edge_odds(&self, [right, down]: [Question; 2], (first, second): Edge) -> f32 {
        self.odds(if first.y() == second.y() { right } else { down }, first)
    }
}
