//! A screen that scrolls: home, statistics, help and the like.

use calcudoku_engine::draw::Drawing;

use super::action::Action;
use super::control::{Control, Pictogram, Tone};

/// A title over cards.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PageView {
    /// Shown at the top.
    pub title: String,
    /// The end of the title that is drawn in amber. It is empty except in the app's own name.
    pub accented: String,
    /// Pictograms beside the title.
    pub shortcuts: Vec<Control>,
    /// From top to bottom.
    pub panels: Vec<Panel>,
}

/// A card, with its heading at its top.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Panel {
    /// Not every card has one.
    pub heading: Option<String>,
    /// Under the heading. It may be empty.
    pub detail: String,
    /// After the heading.
    pub badge: Option<PanelBadge>,
    /// Pictograms at the end of the heading's line.
    pub shortcuts: Vec<Control>,
    /// From top to bottom.
    pub items: Vec<PanelItem>,
    /// Where it stands on the page.
    pub place: PanelPlace,
    /// Stays the same while the card does, whatever comes or goes around it. No other card of the page has it.
    pub id: String,
}

/// A wide window has two columns if the page has cards for both. A narrow one shows all the cards in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum PanelPlace {
    /// At the top of the first column, where it stays while the rest scrolls.
    Pinned,
    /// In the first column.
    First,
    /// In the second column.
    Second,
    /// In the second column of a tablet, which has room to spare. Smaller windows leave it out.
    Spare,
}

/// A few words in a pill, such as a streak.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PanelBadge {
    /// Before the words.
    pub pictogram: Pictogram,
    /// Such as "9 days".
    pub text: String,
    /// Such as "9 days in a row".
    pub spoken: String,
}

/// A block in its place on a card.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PanelItem {
    /// Stays the same while the block does. No other item of the card has it.
    pub id: String,
    /// What is drawn.
    pub block: Block,
}

/// One part of a card.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Block {
    /// Plain text.
    Paragraph {
        /// It may have line breaks.
        text: String,
        /// Its colour.
        tone: Tone,
    },
    /// A few options side by side, of which one is selected. They wrap where they do not fit.
    Choice {
        /// Shown above them.
        label: String,
        /// In reading order.
        options: Vec<Control>,
    },
    /// Many options, behind a button that shows the selected one.
    Dropdown {
        /// Shown before that.
        label: String,
        /// In the menu's order.
        options: Vec<Control>,
    },
    /// Side by side, filling the width. They stack where they do not fit.
    Buttons {
        /// In reading order.
        controls: Vec<Control>,
    },
    /// On if selected.
    Setting {
        /// Its action flips it.
        control: Control,
        /// A second line. It may be empty.
        detail: String,
    },
    /// Large figures side by side.
    Facts {
        /// In reading order.
        facts: Vec<Fact>,
    },
    /// `picture` is for the session's `drawing`. It is drawn centred, about 48 points to a unit where that fits.
    Illustration {
        /// The drawing's name.
        picture: String,
        /// Shown under it.
        caption: String,
    },
    /// A chart of times.
    Times {
        /// Its points and axis.
        chart: TimesChart,
    },
    /// The daily's calendar.
    Month {
        /// The month that is shown.
        month: MonthView,
    },
    /// This week's dailies, as a row of dots.
    Week {
        /// Its days.
        week: WeekView,
    },
    /// A tray to play, on walnut. It has its card to itself.
    Hero {
        /// Its contents.
        hero: HeroView,
    },
    /// A heading over what Start will start, with Start beside them.
    Starter {
        /// Its contents.
        starter: StarterView,
    },
    /// A row that leads somewhere.
    Row {
        /// Its contents.
        row: RowView,
    },
    /// Pictures, three to a row, each over its control's label.
    Gallery {
        /// Only their controls and pictures count, and a detail, which is a short name to draw in place of the label.
        tiles: Vec<RowView>,
    },
    /// The day's trays, side by side, each a small picture over two lines.
    Dailies {
        /// In reading order.
        tiles: Vec<DailyTile>,
    },
    /// Text that the player may change, which is sent as `Action::Submit`.
    TextField {
        /// Shown with it, or in it while it is empty.
        label: String,
        /// What the game has kept. While the player types, the field shows their own text.
        text: String,
        /// The label of the button that sends it. Without one, it is sent after every change.
        button: Option<String>,
        /// A box of several lines. With a button it is for a pasted puzzle, and has no autocorrection.
        multiline: bool,
        /// For `Action::Submit`.
        token: String,
    },
    /// A chart as wide as the card, which is also a slider: a finger on it sends `Action::Scrub`.
    Scrubber {
        /// Its contents.
        scrubber: Scrubber,
    },
}

/// A link, a lesson, a waiting game, a solved puzzle or a kind.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct RowView {
    /// Its label is the title, and a tap anywhere sends it. Its pictogram stands before the title.
    pub control: Control,
    /// A word or two over the title. It may be empty.
    pub overline: String,
    /// Under the title. It may be empty.
    pub detail: String,
    /// For the session's `drawing`.
    pub picture: Option<String>,
    /// Its number among steps, drawn in a tile. The tile is yellow if the control is primary, and holds a tick if it
    /// is selected.
    pub step: Option<i32>,
    /// From 0 to 1, drawn as a bar.
    pub progress: Option<f32>,
    /// Drawn after the words: a tick, a star, or the triangle that plays it.
    pub accessory: Option<Pictogram>,
    /// A figure at its end, such as a time. It may be empty.
    pub value: String,
    /// It leads to a page or a lesson, and ends in a chevron.
    pub is_link: bool,
    /// Takes the row away. It is a small button at the row's end.
    pub dismiss: Option<Control>,
}

/// One of the day's trays.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DailyTile {
    /// Opens it. Its label is only spoken.
    pub control: Control,
    /// For the session's `drawing`. Until the tray has been made there is none, and a blank square stands in.
    pub picture: Option<String>,
    /// One line.
    pub title: String,
    /// One line under that.
    pub detail: String,
    /// Drawn as a tick on the picture's corner.
    pub solved: bool,
}

/// A picture beside a few words and the button that plays it. Its height does not depend on its words.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct HeroView {
    /// For the session's `drawing`.
    pub picture: String,
    /// One line.
    pub title: String,
    /// At most two lines.
    pub detail: String,
    /// The yellow button. A tap on the picture sends it too.
    pub control: Control,
    /// A small button after that, which shows its pictogram, or a cross if it has none.
    pub more: Option<Control>,
    /// Shown in place of that pictogram, such as "+2". It may be empty.
    pub more_text: String,
}

/// The way to a new tray.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct StarterView {
    /// Its heading.
    pub title: String,
    /// Names the kind, size and level, and leads to where they are chosen.
    pub choice: Control,
    /// The primary button.
    pub start: Control,
    /// Says that Start brings back a waiting tray. It may be empty.
    pub note: String,
    /// After the note. It makes a new tray in place of the waiting one.
    pub replace: Option<Control>,
}

/// Seven dailies, from Monday.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct WeekView {
    /// A short name for each day.
    pub weekdays: Vec<String>,
    /// They are only shown, and cannot be tapped.
    pub days: Vec<DayView>,
    /// What a screen reader says in its place.
    pub spoken: String,
}

/// A place among the moves of a solved game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Scrubber {
    /// Right numbers against time, with the place marked.
    pub chart: Drawing,
    /// Where the marker is, as a share of the chart's width.
    pub place: f32,
    /// The slider's name.
    pub label: String,
    /// The place in words, shown under the chart and spoken as its value.
    pub value: String,
    /// What the player had just done there.
    pub detail: String,
    /// One step back.
    pub earlier: Control,
    /// One step on.
    pub later: Control,
}

/// A figure with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Fact {
    /// Such as "Best".
    pub label: String,
    /// Such as "2:41".
    pub value: String,
}

/// Times of solved games, oldest first and evenly spaced, as points joined by a line.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TimesChart {
    /// At most 50.
    pub points: Vec<ChartPoint>,
    /// The time axis, from 0 to the top of the chart.
    pub ticks: Vec<ChartTick>,
    /// Explains the rings. It is empty if there are none.
    pub legend: String,
    /// What a screen reader says in its place.
    pub spoken: String,
}

/// One solved game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ChartPoint {
    /// The time that it took.
    pub seconds: f32,
    /// It had hints, or was played again. Drawn as a ring; the others are dots.
    pub hinted: bool,
}

/// A mark on the time axis.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ChartTick {
    /// Where it is.
    pub seconds: f32,
    /// Such as "5:00".
    pub label: String,
}

/// One month of dailies.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MonthView {
    /// Such as "January 2027".
    pub title: String,
    /// Turns to the month before.
    pub earlier: Control,
    /// Turns to the month after.
    pub later: Control,
    /// Seven short names.
    pub weekdays: Vec<String>,
    /// Seven to a row, with gaps before the first and after the last.
    pub days: Vec<Option<DayView>>,
}

/// One day of the calendar.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DayView {
    /// The day of the month.
    pub number: String,
    /// The date, and whether it is solved.
    pub spoken: String,
    /// None for a day that has not come.
    pub action: Option<Action>,
    /// Drawn filled, with a tick.
    pub solved: bool,
    /// Drawn ringed.
    pub today: bool,
}

impl RowView {
    pub(crate) fn new(control: Control, detail: String, picture: Option<String>) -> Self {
        Self {
            control,
            overline: String::new(),
            detail,
            picture,
            step: None,
            progress: None,
            accessory: None,
            value: String::new(),
            is_link: false,
            dismiss: None,
        }
    }

    /// A row that opens another screen.
    pub(crate) fn link(control: Control, detail: String, picture: Option<String>) -> Self {
        Self { is_link: true, ..Self::new(control, detail, picture) }
    }
}

impl From<RowView> for Block {
    fn from(row: RowView) -> Self {
        Self::Row { row }
    }
}

impl Block {
    pub(crate) fn buttons(controls: impl IntoIterator<Item = Control>) -> Self {
        Self::Buttons { controls: controls.into_iter().collect() }
    }

    pub(crate) fn switch(control: Control) -> Self {
        Self::Setting { control, detail: String::new() }
    }
}
