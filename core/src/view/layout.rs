//! Where the parts of a screen with a board go in a window, so that both shells give the board its room in the same way.
//! Lengths are in points, or dp.

use calcudoku_engine::draw::Frame;

/// The least width and height of anything that is tapped, wherever there is room for that.
const TOUCH: f32 = 48.0;
const GAP: f32 = 4.0;
/// The share of an upright window's width that the board gets before anything else does.
const BOARD_SHARE: f32 = 0.905;
/// One row of combinations, or two lines of a notice.
const LEAST_PANEL: f32 = 52.0;
/// Rather than leave a board less than this, the keys shrink.
const LEAST_BOARD: f32 = 160.0;
const WIDEST_PAD: f32 = 560.0;

/// All that the layout depends on. What a notice or the workbench says is not part of it, so the board stays still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LayoutNeeds {
    /// There is always a long notice, as in a lesson or the editor.
    pub guided: bool,
    /// Whether the workbench is on.
    pub workbench: bool,
    /// How many tools there are.
    pub tools: i32,
    /// How many keys there are now.
    pub keys: i32,
    /// How many there are when they are numbers, not colours.
    pub usual_keys: i32,
}

/// The room that a shell has for a board and all around it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LayoutSpace {
    /// Without the system's bars.
    pub width: f32,
    /// Without the system's bars.
    pub height: f32,
    /// The player's text size, where 1 is the usual.
    pub text_scale: f32,
    /// False where the title is in a navigation bar, outside this room.
    pub has_header: bool,
}

/// Frames measured from the room's top-left corner.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ScreenLayout {
    /// The title, the clock and the menu.
    pub header: Frame,
    /// A square.
    pub board: Frame,
    /// The workbench and the insets, or a notice that cannot be closed.
    pub panel: Frame,
    /// The sheet, or a notice that can be closed. It lies over the keys, and never over the board.
    pub cover: Frame,
    /// One for each tool. They touch, so a shell draws each a little smaller.
    pub tools: Vec<Frame>,
    /// One for each key, likewise.
    pub keys: Vec<Frame>,
}

/// A layout whose pad, the room for tools and keys, is still in one piece.
struct Plan {
    header: Frame,
    board: Frame,
    panel: Frame,
    cover: Frame,
    pad: Frame,
}

impl LayoutNeeds {
    /// The layout with the largest board.
    pub fn layout(self, space: LayoutSpace) -> ScreenLayout {
        let larger = |best: Plan, next: Plan| if next.board.width > best.board.width { next } else { best };
        let mut plan = larger(self.upright(space), self.sideways(space));
        let is_half_a_phone = space.height < 420.0 && space.width < 520.0;
        if is_half_a_phone {
            plan = larger(plan, split(space));
        }
        let Plan { header, board, panel, cover, pad } = plan;
        let (tools, keys) = self.arrange(pad);
        ScreenLayout { header, board, panel, cover, tools, keys }
    }

    fn counts(self) -> [usize; 3] {
        [self.tools, self.keys, self.usual_keys].map(|count| count.clamp(0, 99) as usize)
    }

    fn wanted_panel(self, space: LayoutSpace) -> f32 {
        if self.guided { 124.0 * space.text_scale.clamp(1.0, 1.4) } else { LEAST_PANEL }
    }

    /// The heights that the pad may have, best first.
    fn pad_heights(self, width: f32) -> [f32; 3] {
        let [tools, _, keys] = self.counts();
        let rows = |count: usize| count.div_ceil(((width / TOUCH) as usize).max(1)) as f32;
        // A lesson's words matter more than the shape of its keypad.
        if self.guided { [TOUCH * (rows(tools) + rows(keys)); 3] } else { [3.0 * TOUCH, 2.0 * TOUCH, 80.0] }
    }

    /// The board under the header, then the panel, then the pad.
    fn upright(self, space: LayoutSpace) -> Plan {
        let LayoutSpace { width, height, .. } = space;
        let top = header_height(space);
        let pad_width = (width - 2.0 * GAP).clamp(0.0, WIDEST_PAD);
        let heights = self.pad_heights(pad_width);
        let below_header = height - top - 3.0 * GAP;
        // A long notice scrolls, rather than leave the board too small to work on.
        let mut panel = self.wanted_panel(space).min(below_header - heights[0] - 0.75 * width);
        panel = panel.max(if self.guided { 1.5 * LEAST_PANEL } else { LEAST_PANEL });
        let board_with = |pad: f32| below_header - pad - panel;
        // A wide window's board is large enough without flattening the keys.
        let otherwise = heights[if width < 480.0 { 2 } else { 0 }];
        let mut pad = heights.into_iter().find(|&pad| board_with(pad) >= BOARD_SHARE * width).unwrap_or(otherwise);
        pad = pad.min((board_with(0.0) - LEAST_BOARD).max(heights[2].min(2.0 * TOUCH)));
        let side = board_with(pad).min(width - GAP).max(0.0);

        let mut unused = (board_with(pad) - side).max(0.0);
        let mut grow = |part: &mut f32, wanted: f32| {
            let more = (wanted - *part).clamp(0.0, unused);
            *part += more;
            unused -= more;
        };
        let lines = space.text_scale.clamp(1.0, 1.6);
        if self.guided {
            grow(&mut panel, 190.0 * lines);
            let taller_keys = 1.25 * pad;
            grow(&mut pad, taller_keys);
            grow(&mut panel, height);
        } else {
            grow(&mut panel, lines * if self.workbench { 84.0 } else { 60.0 });
            grow(&mut pad, 3.0 * 56.0);
            grow(&mut panel, if self.workbench { 132.0 } else { 0.0 });
            grow(&mut pad, 3.0 * 74.0);
        }
        // With no workbench the panel is mostly empty, and the board sits midway between the header and the keys.
        let above = if self.workbench { unused / 2.0 } else { unused.min(f32::midpoint(unused, panel)) };
        let board = Frame::new((width - side) / 2.0, top + above, side, side);
        let pad = Frame::new((width - pad_width) / 2.0, (height - GAP - pad).max(top), pad_width, pad);
        let panel = spanning(pad, board.y + side + GAP, pad.y - GAP);
        Plan {
            header: Frame::new(0.0, 0.0, width, top),
            board,
            panel,
            cover: spanning(pad, panel.y, height - GAP),
            pad,
        }
    }

    /// The board beside a column of all the rest.
    fn sideways(self, space: LayoutSpace) -> Plan {
        let LayoutSpace { width, height, .. } = space;
        let side = (height - 2.0 * GAP).min(width - 6.0 * TOUCH - 3.0 * GAP).max(0.0);
        let column = (width - side - 3.0 * GAP).clamp(0.0, WIDEST_PAD);
        let board = Frame::new((width - side - column - GAP) / 2.0, (height - side) / 2.0, side, side);
        let header = Frame::new(board.x + side + GAP, 0.0, column, header_height(space));
        let room = height - header.height - 2.0 * GAP;
        let heights = self.pad_heights(column);
        let pad = heights.into_iter().find(|pad| room - pad >= LEAST_PANEL).unwrap_or(heights[2]);
        let pad = spanning(header, height - GAP - (0.35 * room).clamp(pad, 1.5 * pad), height - GAP);
        let panel_top = if self.guided { header.height } else { header.height.max(pad.y - 240.0) };
        let panel = spanning(header, panel_top, pad.y - GAP);
        Plan { header, board, panel, cover: spanning(header, panel_top, height - GAP), pad }
    }

    /// The tools' frames and the keys'.
    fn arrange(self, pad: Frame) -> (Vec<Frame>, Vec<Frame>) {
        let [tools, keys, usual_keys] = self.counts();
        let mut options = Vec::new();
        if !self.guided && (usual_keys > 6 || tools > 6) {
            options.push(PadPlan::side_by_side(pad, tools, usual_keys));
        }
        for tool_rows in usize::from(tools > 0)..=tools.min(3) {
            let stack = |key_rows| PadPlan::stacked(pad, [tools, tool_rows], [usual_keys, key_rows]);
            let mut stacked: Vec<PadPlan> = (1..=5).map(stack).collect();
            stacked.sort_by(|a, b| a.oddness(usual_keys).total_cmp(&b.oddness(usual_keys)));
            options.append(&mut stacked);
        }
        let better = |best: PadPlan, next: PadPlan| {
            if next.narrowest(usual_keys) > best.narrowest(usual_keys) + 0.01 { next } else { best }
        };
        let plan = options.into_iter().reduce(better).expect("any count can be stacked");
        // Colours take the room of the numbers, so that the tools stay where they are.
        let rows = usual_keys.div_ceil(plan.key_columns.max(1)).max(1);
        let columns = if keys <= usual_keys { plan.key_columns.min(keys) } else { keys.div_ceil(rows) };
        (plan.tools, grid(plan.key_room, keys, columns))
    }
}

/// One way to share the pad between tools and keys.
struct PadPlan {
    tools: Vec<Frame>,
    key_room: Frame,
    key_columns: usize,
}

impl PadPlan {
    /// A block of keys as on a phone, with the tools beside it.
    fn side_by_side(pad: Frame, tools: usize, keys: usize) -> Self {
        let tool_columns = tools.div_ceil(3);
        let key_columns = keys.div_ceil(3).max(if keys > 4 { 3 } else { 2 });
        let left = pad.width * key_columns as f32 / (key_columns + tool_columns) as f32;
        let beside = Frame { x: pad.x + left, width: pad.width - left, ..pad };
        Self { tools: grid(beside, tools, tool_columns), key_room: Frame { width: left, ..pad }, key_columns }
    }

    /// Rows of tools over rows of keys.
    fn stacked(pad: Frame, [tools, tool_rows]: [usize; 2], [keys, key_rows]: [usize; 2]) -> Self {
        let height = tool_rows as f32 * (pad.height / (tool_rows + key_rows) as f32).min(60.0);
        Self {
            tools: grid(Frame { height, ..pad }, tools, tools.div_ceil(tool_rows.max(1))),
            key_room: spanning(pad, pad.y + height, pad.y + pad.height),
            key_columns: keys.div_ceil(key_rows),
        }
    }

    /// How far the keys are from the shape that looks best, which is a little wider than high.
    fn oddness(&self, keys: usize) -> f32 {
        let frames = grid(self.key_room, keys, self.key_columns);
        frames.first().map_or(0.0, |key| (key.width / key.height / 1.4).ln().abs())
    }

    /// The shortest side of any tool or key, up to the size that is enough for a finger.
    fn narrowest(&self, keys: usize) -> f32 {
        let frames = self.tools.iter().copied().chain(grid(self.key_room, keys, self.key_columns));
        frames.map(|frame| frame.width.min(frame.height)).fold(TOUCH, f32::min)
    }
}

/// Half of a phone: a narrow pad beside the board, and the panel under the board.
fn split(space: LayoutSpace) -> Plan {
    let top = header_height(space);
    let bottom = space.height - GAP;
    let pad = spanning(Frame::new(space.width - GAP - 3.0 * TOUCH, 0.0, 3.0 * TOUCH, 0.0), top, bottom);
    let left = Frame::new(GAP, 0.0, (pad.x - 2.0 * GAP).max(0.0), 0.0);
    let side = left.width.min(bottom - top - LEAST_PANEL - GAP).max(0.0);
    let header = Frame::new(0.0, 0.0, space.width, top);
    let board = Frame::new(GAP, top, side, side);
    Plan { header, board, panel: spanning(left, top + side + GAP, bottom), cover: pad, pad }
}

/// It grows with the text only where the window is tall.
fn header_height(space: LayoutSpace) -> f32 {
    match space {
        LayoutSpace { has_header: false, .. } => 0.0,
        LayoutSpace { height: ..700.0, .. } => TOUCH,
        _ => 56.0 * space.text_scale.clamp(1.0, 1.3),
    }
}

fn spanning(column: Frame, top: f32, bottom: f32) -> Frame {
    Frame { y: top, height: (bottom - top).max(0.0), ..column }
}

/// Equal cells that fill `room`. A last row that is not full is centred.
fn grid(room: Frame, count: usize, columns: usize) -> Vec<Frame> {
    let columns = columns.max(1);
    let width = room.width / columns as f32;
    let height = room.height / count.div_ceil(columns) as f32;
    let cell = |index: usize| {
        let row = index / columns;
        let column = index % columns;
        let missing = columns.saturating_sub(count - row * columns);
        Frame::new(room.x + (column as f32 + missing as f32 / 2.0) * width, room.y + row as f32 * height, width, height)
    };
    (0..count).map(cell).collect()
}

#[cfg(test)]
mod tests;
