//! A puzzle as the search sees it: groups, and constraints on them.

use super::bounds::GroupId;
use super::cell_constraint::CellConstraint;
use super::equation::Equation;
use super::tables::GroupSets;

/// The constraints share one numbering: first the equations, then the cell constraints.
#[derive(Default)]
pub(super) struct Model {
    /// How many of the groups are single cells. They come first.
    pub cells: usize,
    pub groups: Vec<GroupSets>,
    /// Partitions come first, and equations of one shape lie together, so that a processor can predict their loops.
    pub equations: Vec<Equation>,
    pub cell_constraints: Vec<CellConstraint>,
}

impl Model {
    pub fn constraint_count(&self) -> usize {
        self.equations.len() + self.cell_constraints.len()
    }

    pub fn groups_of(&self, constraint: usize) -> &[GroupId] {
        match self.equations.get(constraint) {
            Some(equation) => &equation.groups,
            None => &self.cell_constraints[constraint - self.equations.len()].cells,
        }
    }
}
