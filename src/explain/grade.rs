use crate::Step;
/// x
#[derive(Clone, Debug)]
pub struct Difficulty(pub Vec<(usize, usize)>);
/// x
pub struct Grade;
impl Difficulty {
    pub(super) fn of(s: &[Step], o: &[usize]) -> Difficulty {
        Difficulty(s.iter().zip(o).map(|(s, o)| (s.technique as usize + 1, *o)).collect())
    }
}
