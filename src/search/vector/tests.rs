//! `web/engine/tests/lanes.rs` runs this on WebAssembly too, and `tests/neon.rs` on ARM.

use super::*;
use crate::random::Random;

/// Applies every operation to the same operands.
struct Exercise<'a>(&'a [Lanes; 4], &'a [u64]);

impl Kernel for Exercise<'_> {
    type Output = (Vec<Lanes>, [u32; 5], Vec<u64>);

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let [a, b, c, at] = self.0;
        let (a, b, c, at) = (V::load(a), V::load(b), V::load(c), V::load(at));
        let digits = V::splat(511);
        let vectors = [
            (a & b) | c.without(a),
            a.wrapping_add(b).wrapping_sub(c),
            a.mul_high(b).max(c),
            a.min_bytes(b).swap_bytes(),
            a.min(c).keep((a & V::splat(15)).meets_all(&[b, c], b.meets(V::splat(6)))),
            a.select(a.meets(V::splat(3)) & b.meets(V::splat(3)), c.beyond_lowest()),
            (b & V::splat(31)).look_up(&self.0[2]).shift_right(3).shift_left(1),
            V::gather(&V::table([a]), at & V::splat(31)),
            V::gather(&V::table([a, b]), at & V::splat(63)),
            V::gather(&V::table([a, b, c]), at),
            V::gather_digits(&V::digit_table([a & digits, b & digits, c & digits]), at),
        ];
        let numbers = [
            a.largest().into(),
            V::bits(a.meets(at)),
            V::bits(a.max(b).equals(b)),
            a.keep(at.equals(V::splat(7))).any().into(),
            (a & at).lanes_in_use().sum::<usize>() as u32,
        ];
        let mut kept = vec![0; self.1.len() + FILTER_SLACK];
        let (count, union) = V::keep_disjoint(self.1, 0b101, &mut kept);
        kept.truncate(count);
        kept.extend([union, V::extract_bits(union, union.rotate_left(7) & 0x1234_5678_9abc_def0)]);
        kept.extend(self.1.first_chunk::<48>().map(|sets| V::disjoint_bits(sets, 0b11)));
        (vectors.map(V::store).to_vec(), numbers, kept)
    }
}

#[test]
fn every_path_computes_the_same_lanes() {
    let mut random = Random::new(1, 0);
    for length in 0..100 {
        let operands =
            [1 << 16, 1 << 16, 1 << 16, 96].map(|end| Lanes::from_fn(|_| random.below(end) as u16));
        let sets: Vec<u64> = (0..length).map(|_| random.bits()).collect();
        let expected = VectorPath(BackEnd::Portable).run(Exercise(&operands, &sets));
        for path in VectorPath::available() {
            assert_eq!(path.run(Exercise(&operands, &sets)), expected, "{path}");
        }
    }
}
