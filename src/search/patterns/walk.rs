//! Tells roughly how large a tree is, by random walks down it.

use crate::random::Random;

const WALKS: usize = 100;

/// The result is the same on every run.
pub(super) fn likely_nodes<Node: Copy>(root: Node, children: impl Fn(&Node) -> Vec<Node>) -> f64 {
    let (mut nodes, mut random) = (1.0, Random::new(0, 0));
    for _ in 0..WALKS {
        let (mut choices, mut weight) = (children(&root), 1.0 / WALKS as f64);
        while let Some(&next) = random.pick(choices.iter()) {
            weight *= choices.len() as f64;
            (nodes, choices) = (nodes + weight, children(&next));
        }
    }
    nodes
}

#[test]
fn an_uneven_tree_is_measured_closely() {
    // Its nodes at each depth up to ten are the subsets with at most five members.
    let nodes = likely_nodes((0, 0), |&(depth, taken)| match depth {
        10 => Vec::new(),
        _ if taken == 5 => vec![(depth + 1, taken)],
        _ => vec![(depth + 1, taken), (depth + 1, taken + 1)],
    });
    assert!((nodes / 1485.0 - 1.0).abs() < 0.15, "{nodes}");
}
