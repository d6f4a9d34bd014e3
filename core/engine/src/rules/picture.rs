//! Says which example is meant, in a form that can also be written as a picture's name.

use crate::puzzle::{ChessMove, ClueKind, Description, Diagonal, Op, Puzzle};

/// The rule that an example shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Mystery,
    LongSubtraction,
    NegativeSubtraction,
    NegativeTarget,
    Repeat,
    CageInPieces,
    WrappedCage,
    CageWithoutTarget,
    /// A cage and its image in the Tenth Box.
    MappedCage,
    Regions,
    Diagonal(Diagonal),
    BothDiagonals,
    Move(ChessMove),
    Clue(ClueKind),
    /// A clue and its image in the Tenth Box.
    MappedClue(ClueKind),
}

impl Topic {
    fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Mystery,
            Self::LongSubtraction,
            Self::NegativeSubtraction,
            Self::NegativeTarget,
            Self::Repeat,
            Self::CageInPieces,
            Self::WrappedCage,
            Self::CageWithoutTarget,
            Self::MappedCage,
            Self::Regions,
            Self::Diagonal(Diagonal::Down),
            Self::Diagonal(Diagonal::Up),
            Self::BothDiagonals,
            Self::Move(ChessMove::Knight),
            Self::Move(ChessMove::King),
        ];
        ClueKind::ALL.iter().flat_map(|&kind| [Self::Clue(kind), Self::MappedClue(kind)]).chain(others)
    }

    /// The id begins a picture's name, and chooses the variant of a caption's message.
    pub fn id(self) -> String {
        let id = match self {
            Self::Mystery => "mystery",
            Self::LongSubtraction => "long-subtraction",
            Self::NegativeSubtraction => "negative-subtraction",
            Self::NegativeTarget => "negative-target",
            Self::Repeat => "repeat",
            Self::CageInPieces => "pieces",
            Self::WrappedCage => "wrapped-cage",
            Self::CageWithoutTarget => "no-target",
            Self::MappedCage => "mapping",
            Self::Regions => "regions",
            Self::Diagonal(Diagonal::Down) => "diagonal-down",
            Self::Diagonal(Diagonal::Up) => "diagonal-up",
            Self::BothDiagonals => "diagonals",
            Self::Move(ChessMove::Knight) => "knight",
            Self::Move(ChessMove::King) => "king",
            Self::Clue(kind) => kind.id(),
            Self::MappedClue(kind) => return format!("mapped-{}", kind.id()),
        };
        id.to_owned()
    }
}

/// How a cage shows its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SignStyle {
    Shown,
    /// A question mark stands in its place.
    Hidden,
    Omitted,
}

impl SignStyle {
    const ALL: [Self; 3] = [Self::Shown, Self::Hidden, Self::Omitted];

    fn id(self) -> &'static str {
        match self {
            Self::Shown => "Shown",
            Self::Hidden => "Hidden",
            Self::Omitted => "Omitted",
        }
    }
}

/// Everything that decides the picture beside a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExamplePicture {
    pub(super) topic: Topic,
    /// The puzzle's values, from which the example takes its numbers.
    pub(super) values: Vec<i8>,
    /// The operation of the example's cage, if it has one.
    pub(super) op: Op,
    pub(super) sign_style: SignStyle,
}

impl ExamplePicture {
    pub(super) fn new(topic: Topic, values: &[i8]) -> Self {
        Self { topic, values: values.to_vec(), op: Op::Add, sign_style: SignStyle::Shown }
    }

    /// The name by which a shell asks for the drawing, such as `repeat.add.Shown.1_2_3`.
    pub fn name(&self) -> String {
        let values: Vec<String> = self.values.iter().map(i8::to_string).collect();
        format!("{}.{}.{}.{}", self.topic.id(), self.op.id(), self.sign_style.id(), values.join("_"))
    }

    /// The inverse of [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        let [topic, op, sign_style, values] = name.split('.').collect::<Vec<_>>()[..] else { return None };
        let values: Vec<i64> = values.split('_').map(|value| value.parse().ok()).collect::<Option<_>>()?;
        // Making a puzzle of the values checks and sorts them.
        let blank = Puzzle::new(&Description::plain(values)).ok()?;
        Some(Self {
            topic: Topic::all().find(|other| other.id() == topic)?,
            values: blank.values().to_vec(),
            op: Op::ARITHMETIC.into_iter().find(|other| other.id() == op)?,
            sign_style: SignStyle::ALL.into_iter().find(|other| other.id() == sign_style)?,
        })
    }
}
