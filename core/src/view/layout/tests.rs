use super::*;

fn shapes() -> impl Iterator<Item = LayoutNeeds> {
    let play = (3..=12).flat_map(|keys| {
        [(false, 6), (false, 9), (true, 9)].map(|(workbench, tools)| LayoutNeeds {
            guided: false,
            workbench,
            tools,
            keys,
            usual_keys: keys,
        })
    });
    let guided = [(0, 9), (6, 4), (5, 15)];
    play.chain(guided.map(|(tools, keys)| LayoutNeeds {
        guided: true,
        workbench: false,
        tools,
        keys,
        usual_keys: keys,
    }))
}

fn space(width: u16, height: u16, text_scale: f32) -> LayoutSpace {
    LayoutSpace { width: width.into(), height: height.into(), text_scale, has_header: true }
}

fn killer() -> LayoutNeeds {
    LayoutNeeds { guided: false, workbench: true, tools: 9, keys: 9, usual_keys: 9 }
}

fn overlap(a: Frame, b: Frame) -> bool {
    (a.x + a.width).min(b.x + b.width) > a.x.max(b.x) + 0.01
        && (a.y + a.height).min(b.y + b.height) > a.y.max(b.y) + 0.01
}

#[test]
fn parts_stay_inside_the_window_and_apart_and_nothing_covers_the_board() {
    for (width, height) in (320..1300).step_by(70).flat_map(|width| (320..1300).step_by(70).map(move |h| (width, h))) {
        let window = Frame::new(0.0, 0.0, width.into(), height.into()).grown(0.01);
        for shape in shapes() {
            let layout = shape.layout(space(width, height, 1.0));
            assert_eq!([layout.tools.len(), layout.keys.len()], [shape.tools, shape.keys].map(|count| count as usize));
            let parts = [&[layout.header, layout.board, layout.panel][..], &layout.tools, &layout.keys].concat();
            for (index, &part) in parts.iter().enumerate() {
                let is_apart = !parts[..index].iter().any(|&other| overlap(part, other));
                let joined = window.joined(part);
                assert!(
                    is_apart && joined.width + joined.height < window.width + window.height + 0.01,
                    "{shape:?} in {window:?}"
                );
            }
            assert!(!overlap(layout.cover, layout.board) && layout.board.width >= 130.0, "{shape:?} in {window:?}");
        }
    }
}

#[test]
fn an_upright_phone_gives_the_board_nine_tenths_of_its_width_even_with_large_text() {
    for (width, height) in [(320, 485), (320, 533), (360, 568), (360, 640), (412, 732), (412, 891), (800, 1280)] {
        for (shape, text_scale) in shapes().filter(|shape| !shape.guided).flat_map(|shape| [(shape, 1.0), (shape, 2.0)])
        {
            let layout = shape.layout(space(width, height, text_scale));
            assert!(layout.board.width >= 0.9 * f32::from(width), "{shape:?} at {width} by {height}");
            assert!(layout.panel.height >= LEAST_PANEL - 0.01);
        }
    }
}

#[test]
fn nine_keys_make_three_rows_unless_the_window_is_too_short() {
    let rows = |width, height| {
        let keys = killer().layout(space(width, height, 1.0)).keys;
        keys.iter().filter(|key| key.x <= keys[0].x).count()
    };
    assert_eq!([rows(320, 568), rows(360, 640), rows(412, 891), rows(640, 360), rows(320, 500)], [3, 3, 3, 3, 1]);
}

#[test]
fn keys_and_tools_are_large_enough_for_a_finger_on_a_usual_phone() {
    for shape in shapes() {
        let layout = shape.layout(space(360, 640, 1.0));
        assert!(
            layout.keys.iter().chain(&layout.tools).all(|key| key.width.min(key.height) >= TOUCH - 0.01),
            "{shape:?}"
        );
    }
}

#[test]
fn neither_colours_nor_more_tools_move_the_board_and_colours_leave_the_tools_alone() {
    for shape in shapes().filter(|shape| !shape.guided) {
        let layouts = [shape, LayoutNeeds { keys: 6, ..shape }, LayoutNeeds { tools: 9, ..shape }];
        let [usual, colours, more_tools] = layouts.map(|shape| shape.layout(space(360, 640, 1.0)));
        assert_eq!((usual.board, &usual.tools), (colours.board, &colours.tools));
        assert_eq!(usual.board, more_tools.board);
    }
}

#[test]
fn a_small_tray_on_a_tall_phone_sits_midway_between_the_header_and_the_tools() {
    let shape = LayoutNeeds { guided: false, workbench: false, tools: 6, keys: 4, usual_keys: 4 };
    let ScreenLayout { header, board, tools, .. } = shape.layout(space(412, 891, 1.0));
    let above = board.y - header.height;
    let below = tools[0].y - board.y - board.height;
    assert!((above - below).abs() <= 2.0 * GAP && below < 110.0, "{above} and {below}");
}
