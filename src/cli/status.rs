//! Exit statuses.

use std::process::ExitCode;

use crate::Ending;
use crate::explain::Verdict;

/// From best to worst. A batch ends with the worst status of its puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done,
    FellShort,
    TimedOut,
    BadInput,
    Interrupted,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Status::Done => 0,
            Status::FellShort => 1,
            Status::BadInput => 2,
            Status::TimedOut => 3,
            Status::Interrupted => 130,
        }
    }
}

impl From<Ending> for Status {
    fn from(ending: Ending) -> Status {
        match ending {
            Ending::Complete | Ending::Limit => Status::Done,
            Ending::TimedOut => Status::TimedOut,
            Ending::Cancelled => Status::Interrupted,
        }
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Status {
        match verdict {
            Verdict::Solved => Status::Done,
            Verdict::Stopped(ending) => ending.into(),
            _ => Status::FellShort,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status.code())
    }
}
