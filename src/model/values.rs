//! How the parts of a puzzle read in a message.

use super::{Cell, CellSet, Combination, DigitSet, Equation, House};
use crate::message::{Value, values_from};

values_from!(Cell => |cell| Value::Text(cell.to_string()));
values_from!(&Equation => |equation| Value::Text(equation.to_string()));
values_from!(DigitSet, Combination => |digits| Value::Text(format!("{{{digits}}}")));
values_from!(CellSet => |cells| Value::all(cells));
values_from!(House => |house| Value::Message(house.name()));
