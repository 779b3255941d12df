//! The last stage: what speaks against each verdict is gathered as `evidence`, its `rivals` are
//! tried, and the `decision` gives the verdict or refuses to.

pub mod decision;
pub mod evidence;
mod missing;
pub mod rivals;
mod scramble;
