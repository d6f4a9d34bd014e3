//! Each form of constraint has one technique, which finds what it rules out directly.

use super::findings::Findings;
use super::{includes, one_of, pair, rising, run, sum};
use crate::logic::state::State;
use crate::logic::technique::Technique;
use crate::puzzle::Form;

pub(super) fn technique_for(form: &Form) -> Technique {
    match form {
        Form::OneOf(_) => Technique::EvenOdd,
        Form::Pair(_) => Technique::Neighbours,
        Form::Rising => Technique::Thermometer,
        Form::Sum(_) => Technique::LittleKiller,
        Form::SumToFirst => Technique::Arrow,
        Form::Includes(_) => Technique::Quad,
        Form::Run => Technique::Renban,
    }
}

pub(super) fn find(state: &State, index: usize, findings: &mut Findings) {
    let constraint = state.constraint(index);
    match &constraint.form {
        Form::OneOf(digits) => one_of::find(state, constraint, *digits, findings),
        Form::Pair(partners) => pair::find(state, constraint, partners, findings),
        Form::Rising => rising::find(state, constraint, findings),
        Form::Sum(target) => sum::find(state, constraint, Some(*target), findings),
        Form::SumToFirst => sum::find(state, constraint, None, findings),
        Form::Includes(values) => includes::find(state, constraint, values, findings),
        Form::Run => run::find(state, constraint, findings),
    }
}
