//! How a job ends.

/// Why a search ended. Only [`Complete`](Ending::Complete) says that there is nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Every possibility was examined.
    Complete,
    /// The limit was reached, or the caller asked for no more.
    Limit,
    /// The time-out passed.
    TimedOut,
    /// The cancel flag was set.
    Cancelled,
}
