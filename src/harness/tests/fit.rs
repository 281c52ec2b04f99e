//! Nothing is clipped, overlapping, too small or out of the arrow keys' reach, on any screen.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};

use super::*;
use crate::game::core::layout::{Framing, Layout};
use crate::game::core::localization::{Language, Localization, Phrase};
use crate::game::core::settings::Settings;
use crate::game::input::focus;
use crate::game::ui::scrolling::{Extent, scroller_of};
use crate::game::ui::{
    BODY, Back, Control, Controls, Effect, Element, Menu, Menus, OpenMenu, SMALL, Ui, pin, row,
};
use crate::harness::screens;

const SIZES: [Vec2; 5] = [
    vec2(360.0, 640.0),
    vec2(640.0, 360.0),
    vec2(2560.0, 1080.0),
    vec2(768.0, 1024.0),
    vec2(390.0, 664.0),
];
/// The overlap allowed for rounding to whole pixels.
const SLACK: f32 = 1.6;
/// The least height, in points, through which a page may be read.
const LOWEST_VIEW: f32 = 140.0;

struct Part {
    entity: Entity,
    name: String,
    area: Rect,
    is_bowl: bool,
    in_toast: bool,
    scroller: Option<Entity>,
    /// The part's ancestors, from its parent up to the root.
    ancestors: Vec<Entity>,
}

/// The controls in use, and the texts of their layers.
fn parts(world: &mut World) -> Vec<Part> {
    let ancestors = |world: &World, entity| {
        Vec::from_iter(
            std::iter::successors(world.get::<ChildOf>(entity), |child| {
                world.get(child.parent())
            })
            .map(ChildOf::parent),
        )
    };
    let controls = world.resource::<Controls>().0.clone();
    let layer = |world: &World, entity| ancestors(world, entity).into_iter().nth_back(1);
    let menu = world.resource::<Menus>().top().map(|menu| menu.id);
    let texts: Vec<_> = world
        .query_filtered::<Entity, With<Text>>()
        .iter(world)
        .collect();
    let in_front = |&text: &Entity| {
        let name = layer(world, text).and_then(|layer| world.get::<Name>(layer));
        name.is_some_and(|name| menu.is_none_or(|menu| [menu, "top"].contains(&name.as_str())))
    };
    let part = |entity: Entity| {
        let control = world.get::<Control>(entity);
        let mut area = inspect::area(world, entity);
        if control.is_none() {
            // A line's box is taller than its letters.
            let line = font_size(world, entity).unwrap_or(0.0);
            area = Rect::from_center_size(
                area.center(),
                area.size() - Vec2::Y * line * 0.3 * world.resource::<Layout>().scale,
            );
        }
        Part {
            entity,
            name: control.map_or_else(
                || world.get::<Text>(entity).unwrap().0.clone(),
                |control| format!("[{}]", control.id),
            ),
            area,
            is_bowl: control.is_some_and(|control| {
                matches!(control.effect, Effect::Pick(_)) || control.id == "wake"
            }),
            in_toast: ancestors(world, entity).into_iter().any(|above| {
                world
                    .get::<Name>(above)
                    .is_some_and(|name| name.as_str() == "toasts")
            }),
            scroller: scroller_of(world, entity),
            ancestors: ancestors(world, entity),
        }
    };
    controls
        .into_iter()
        .chain(texts.into_iter().filter(in_front))
        .map(part)
        .collect()
}

fn font_size(world: &World, entity: Entity) -> Option<f32> {
    match world.get::<TextFont>(entity)?.font_size {
        FontSize::Px(size) => Some(size),
        _ => None,
    }
}

/// All that scrolling can bring into view, where it lies now.
fn reachable(world: &World, scroller: Entity) -> Rect {
    let (view, extent) = (
        inspect::area(world, scroller),
        Extent::of(world, scroller).unwrap(),
    );
    let (scale, offset) = (
        world.resource::<Layout>().scale,
        extent.offset.min(extent.most()),
    );
    let beyond = [offset, extent.most() - offset].map(|points| Vec2::Y * points * scale);
    let [above, below] = if world.resource::<Menus>().is_turned() {
        [beyond[1], beyond[0]]
    } else {
        beyond
    };
    Rect::from_corners(view.min - above, view.max + below)
}

/// A text's size without the spaces at the ends of its lines, which Bevy counts.
fn inked(world: &World, entity: Entity, text: &TextLayoutInfo) -> Vec2 {
    let layout = world.get::<ComputedTextBlock>(entity).unwrap().buffer();
    text.size * vec2(layout.width() / layout.full_width().max(1.0), 1.0)
}

/// A path or an address may break anywhere, since it can be longer than any line.
fn breaks_a_word(world: &World, entity: Entity) -> bool {
    let Some((text, block)) = world
        .get::<Text>(entity)
        .zip(world.get::<ComputedTextBlock>(entity))
    else {
        return false;
    };
    let mut ends = block.buffer().lines().map(|line| line.text_range().end);
    ends.any(|end| {
        text.split_at_checked(end).is_some_and(|(before, after)| {
            let is_path = before
                .rsplit(' ')
                .next()
                .is_some_and(|word| word.contains('/'));
            before.ends_with(char::is_alphanumeric)
                && after.starts_with(char::is_alphanumeric)
                && !is_path
        })
    })
}

fn faults(world: &mut World, window: Vec2) -> Vec<String> {
    let parts = parts(world);
    let inside =
        |inner: Rect, outer: Rect| outer.inflate(SLACK).union(inner) == outer.inflate(SLACK);
    let mut pictures = world.query_filtered::<&ComputedNode, With<ImageNode>>();
    let has_collapsed = pictures
        .iter(world)
        .any(|node| node.size.min_element() < 1.0);
    let messages = world.resource::<Localization>().language().messages();
    let mut faults = Vec::from_iter(has_collapsed.then(|| "a picture has no room".to_owned()));
    for (index, part) in parts.iter().enumerate() {
        let Part { name, area, .. } = part;
        let within_scroller = part
            .ancestors
            .iter()
            .take_while(|&&above| Some(above) != part.scroller);
        let filled = within_scroller.filter(|&&above| {
            let fill = world.get::<BackgroundColor>(above);
            fill.is_some_and(|fill| fill.0.alpha() > 0.5)
                || world.get::<BackgroundGradient>(above).is_some()
        });
        let window = Rect::from_corners(Vec2::ZERO, window);
        let room = part
            .scroller
            .map_or(window, |scroller| reachable(world, scroller));
        let mut bounds = filled
            .map(|&above| inspect::area(world, above))
            .chain([room]);
        let view = part
            .scroller
            .map_or(window, |scroller| inspect::area(world, scroller));
        if !inside(view, window) || !bounds.all(|bound| inside(*area, bound) && inside(bound, room))
        {
            faults.push(format!("{name} or its card sticks out"));
        }
        if view.height() < LOWEST_VIEW * world.resource::<Layout>().scale {
            faults.push(format!("the page has only {} to scroll in", view.height()));
        }
        if font_size(world, part.entity).is_some_and(|size| size < SMALL) {
            faults.push(format!("{name} is below the smallest size"));
        }
        if breaks_a_word(world, part.entity) {
            faults.push(format!("{name} is broken within a word"));
        }
        let node = world.get::<ComputedNode>(part.entity).unwrap();
        match world.get::<TextLayoutInfo>(part.entity) {
            // The text's size is in points, and the node's in pixels.
            Some(text)
                if inked(world, part.entity, text)
                    .cmpgt(node.size * node.inverse_scale_factor + SLACK)
                    .any() =>
            {
                faults.push(format!("{name} is clipped"))
            }
            Some(_) if name.ends_with('…') && !messages.contains(name.as_str()) => {
                faults.push(format!("{name} is cut short"))
            }
            None if area.size().min_element() < 44.0 => {
                faults.push(format!("{name} is only {}", area.size()))
            }
            _ => {}
        }
        for other in &parts[..index] {
            let apart = area.intersect(other.area).size().min_element() <= SLACK;
            // Badges lie on bowls, and a toast lies over the layers below its own.
            let meant = part.ancestors.contains(&other.entity)
                || other.is_bowl && !name.starts_with('[')
                || other.name == "[wake]"
                || name == "[wake]"
                || part.in_toast != other.in_toast
                || part.scroller != other.scroller;
            if !apart && !meant {
                faults.push(format!("{name} overlaps {}", other.name));
            }
        }
    }
    faults
}

/// The ids of the controls that the arrow keys alone do not reach.
fn beyond_the_arrows(world: &mut World) -> Vec<String> {
    use CompassOctant::{East, North, South, West};
    let focused = |world: &World| world.resource::<InputFocus>().get().unwrap();
    let was_visible = world.resource::<InputFocusVisible>().0;
    let (mut reached, mut next) = (vec![focused(world)], 0);
    while let Some(&from) = reached.get(next) {
        for direction in [North, South, East, West] {
            focus::move_to(world, from);
            // At a list's end, an arrow first scrolls on to whatever cannot take the focus.
            for _ in 0..40 {
                if focused(world) == from {
                    focus::go(world, direction);
                }
            }
            if !reached.contains(&focused(world)) {
                reached.push(focused(world));
            }
        }
        next += 1;
    }
    focus::move_to(world, reached[0]);
    world.resource_mut::<InputFocusVisible>().0 = was_visible;
    let missed = world
        .resource::<Controls>()
        .0
        .iter()
        .filter(|it| !reached.contains(it));
    missed
        .map(|&it| world.get::<Control>(it).unwrap().id.to_string())
        .collect()
}

/// Makes one test for each share of the screens, so that the shares run on different cores.
macro_rules! shards {
    ($($name:ident)*) => {
        mod every_screen_fits_every_size_in_every_language {
            const SHARDS: &[&str] = &[$(stringify!($name)),*];
            $(
                #[test]
                fn $name() {
                    let shard = SHARDS.iter().position(|&name| name == stringify!($name));
                    super::check_screens(shard.unwrap(), SHARDS.len());
                }
            )*
        }
    };
}

shards!(shard_1 shard_2 shard_3 shard_4 shard_5 shard_6 shard_7 shard_8);

/// `MANCALA_SCREENS=lesson,rules` checks only the screens with those words in their names.
fn check_screens(shard: usize, shards: usize) {
    let mut all = Vec::new();
    let only = std::env::var("MANCALA_SCREENS").unwrap_or_default();
    let screens =
        screens::all().filter(|screen| only.split(',').any(|part| screen.name.contains(part)));
    for screen in screens.skip(shard).step_by(shards) {
        let mut robot = Robot::new(screen.flags);
        screen.show(&mut robot);
        if !screen.name.starts_with("kiosk") {
            let missed = beyond_the_arrows(robot.world());
            all.extend(
                missed
                    .iter()
                    .map(|id| format!("{}: no arrow reaches [{id}]", screen.name)),
            );
        }
        // With reduced motion, nothing is caught halfway through an entrance.
        robot.world().resource_mut::<Settings>().reduced_motion = true;
        for (index, size) in SIZES.into_iter().enumerate() {
            robot.refit(size);
            for language in Language::ALL
                .into_iter()
                .filter(|&language| index < 2 || language == Language::De)
            {
                let mut settings = robot.world().resource_mut::<Settings>();
                (settings.language, settings.large_text) =
                    (Some(language), language != Language::En);
                // Measuring leaves trial line breaks in a text that has not changed.
                let world = robot.world();
                world
                    .query::<&mut Text>()
                    .iter_mut(world)
                    .for_each(|mut text| text.set_changed());
                robot.step(std::time::Duration::ZERO);
                let found = faults(robot.world(), size);
                all.extend(
                    found
                        .into_iter()
                        .map(|fault| format!("{} {size} {language:?}: {fault}", screen.name)),
                );
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn each_kind_of_broken_layout_is_found() {
    const SENTENCE: &str = "rule-sow";
    fn card(ui: &Ui, part: Element) -> Element {
        ui.dialog().child(part)
    }
    fn words(ui: &Ui, room: Vec2) -> Element {
        ui.fitted(Phrase::new(SENTENCE).count(4), BODY, Color::WHITE, room)
    }
    fn button(ui: &Ui, id: &'static str, size: f32) -> Element {
        ui.button(id, Back).sized(vec2(120.0, size), BODY)
    }
    let broken: [(&str, fn(&Ui, usize) -> Element); 9] = [
        ("a picture has no room", |ui, _| {
            card(ui, crate::game::ui::cover(crate::art::Motif::Cup))
        }),
        ("is cut short", |ui, _| {
            card(ui, words(ui, vec2(200.0, 20.0)))
        }),
        ("is clipped", |ui, _| {
            let text = words(ui, vec2(300.0, 200.0));
            card(ui, text.style(|node| node.max_width = px(150)))
        }),
        ("sticks out", |ui, _| {
            card(ui, words(ui, vec2(300.0, 200.0)).width(300.0)).width(100.0)
        }),
        ("is only", |ui, _| card(ui, button(ui, "back", 12.0))),
        ("broken within a word", |ui, _| {
            card(ui, ui.text("settings", BODY).width(40.0))
        }),
        ("below the smallest size", |ui, _| {
            card(ui, ui.text("settings", SMALL).key("tiny"))
        }),
        ("to scroll in", |ui, _| {
            let foot = row().height(ui.layout.size.y - 150.0);
            ui.page("settings")
                .child(ui.text("settings", BODY))
                .foot(foot)
                .build()
        }),
        ("overlaps", |ui, _| {
            let buttons = ["back", "next"].map(|id| pin(Vec2::splat(100.0), button(ui, id, 50.0)));
            row().children(buttons)
        }),
    ];
    let mut robot = Robot::ready("");
    // The second size is magnified, so that points and pixels differ.
    for size in [SIZES[1], SIZES[2]] {
        harness::devices::resize(robot.world(), size);
        for (fault, view) in broken {
            robot.world().trigger(OpenMenu(Menu::page(fault, view)));
            robot.wait(0.6);
            // No view can ask for text below the scale.
            for (name, mut font) in robot
                .world()
                .query::<(&Name, &mut TextFont)>()
                .iter_mut(robot.world())
            {
                if name.as_str() == "tiny" {
                    font.font_size = FontSize::Px(SMALL - 1.0);
                }
            }
            let found = faults(robot.world(), size);
            assert!(
                found.iter().any(|it| it.contains(fault)),
                "{fault} at {size}: {found:?}"
            );
        }
    }
}

#[test]
fn the_board_fills_four_fifths_of_the_long_side_with_pits_big_enough_to_touch() {
    let sizes = [
        (640, 360),
        (800, 600),
        (1024, 768),
        (1280, 720),
        (1366, 768),
        (1920, 1200),
        (2560, 1080),
        (3440, 1440),
        (3840, 2160),
        (900, 900),
    ];
    for size in sizes.into_iter().flat_map(|(long, short)| {
        [
            vec2(long as f32, short as f32),
            vec2(short as f32, long as f32),
        ]
    }) {
        let layout = Layout::new(size, 1.5, Framing::default());
        assert!(
            layout.board().size().max_element() * layout.scale >= 0.8 * size.max_element(),
            "{size}"
        );
        assert!(
            90.0 * layout.world_unit() >= 44.0 && layout.scale >= 1.0,
            "{size}"
        );
    }
}

#[test]
fn a_squarer_screen_gets_a_deeper_board_once_the_stones_have_landed() {
    let mut robot = Robot::ready("--mode local --window 640x360");
    let shallow = robot.get::<Table>().shape();
    for (size, pit, least_share) in [
        (vec2(1024.0, 768.0), 0, 0.6),
        (vec2(390.0, 664.0), 10, 0.55),
    ] {
        let before = robot.get::<Table>().shape();
        robot.touch(&format!("bowl-{pit}"));
        harness::devices::resize(robot.world(), size);
        robot.wait(0.2);
        assert_eq!(robot.get::<Table>().shape(), before);
        robot.settle();
        robot.settle();
        inspect::assert_picture_is_true(robot.world());
        let layout = robot.get::<Layout>();
        assert!(
            layout.board().size().min_element() * layout.scale > least_share * size.min_element()
        );
        assert!(robot.get::<Table>().shape().stone_radius > 1.2 * shallow.stone_radius);
    }
}

#[test]
fn taps_land_at_any_scale_factor() {
    let mut robot = Robot::ready("--mode local");
    let window = harness::devices::window(robot.world());
    robot
        .world()
        .get_mut::<Window>(window)
        .unwrap()
        .resolution
        .set_scale_factor_override(Some(1.75));
    robot
        .world()
        .write_message(bevy::window::WindowScaleFactorChanged {
            window,
            scale_factor: 1.75,
        });
    harness::devices::resize(robot.world(), vec2(700.0, 420.0));
    robot.wait(0.3);
    let layout = *robot.get::<Layout>();
    let pit = robot
        .get::<Table>()
        .shape()
        .hollow(Bowl::Pit(Side::South, crate::rules::Pit::at(4)));
    assert!(
        robot
            .place_of("bowl-4")
            .distance(layout.to_points(pit.centre) * layout.scale)
            < 1.0
    );
    robot.tap("bowl-4");
    assert_eq!(robot.moves(), "E");
}
