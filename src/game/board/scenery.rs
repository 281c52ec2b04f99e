//! The table, board and piece pictures, drawn off the frame at the window's own resolution.

use bevy::prelude::*;

use crate::art::geometry::{BOARD_MARGIN, BoardShape};
use crate::art::{Painted, SceneryOrder};
use crate::game::core::FrameSystems;
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::layout::Layout;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::platform::{Awake, Presentation};
use crate::game::ui::images::{color, to_image};

/// Larger windows stretch the pictures, which keeps them within every GPU's texture limit.
const LONGEST_SIDE: f32 = 4096.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(Startup, spawn_scenery)
        .add_systems(
            Update,
            (repaint, place_scenery)
                .chain()
                .in_set(FrameSystems::Scenery),
        );
}

/// Caps the pictures' resolution, for runs in which nobody looks at them.
#[derive(Resource)]
pub struct LongestSide(pub f32);

#[derive(Resource, Default)]
pub struct Scenery {
    shown: Option<(SceneryOrder, Pieces)>,
    /// Each painting has a runner of its own, so that it waits for no search and leaves no memory.
    painting: Option<(SceneryOrder, JobHandle<Painted>, JobRunner)>,
}

pub struct Pieces {
    pub kinds: Vec<Handle<Image>>,
    pub shadow: Handle<Image>,
    pub turn: bool,
    /// In board units.
    pub radius: f32,
}

impl Scenery {
    pub fn shows(&self, shape: BoardShape) -> bool {
        self.shown
            .as_ref()
            .is_some_and(|(order, _)| order.shape == shape)
    }

    #[cfg(any(test, feature = "dev"))]
    pub fn is_final(&self) -> bool {
        self.shown.is_some() && self.painting.is_none()
    }

    pub fn pieces(&self) -> Option<&Pieces> {
        self.shown.as_ref().map(|(_, pieces)| pieces)
    }
}

#[derive(Component, PartialEq)]
enum Backdrop {
    Table,
    Board,
}

fn spawn_scenery(mut commands: Commands) {
    // Every edge is smoothed in its picture, so multisampling would only cost time.
    commands.spawn((Camera2d, Msaa::Off));
    for backdrop in [Backdrop::Table, Backdrop::Board] {
        commands.spawn((backdrop, Sprite::default(), Visibility::Hidden));
    }
}

/// One painting runs at a time; meanwhile the old pictures stretch to fit.
fn repaint(
    layout: Res<Layout>,
    settings: Res<Settings>,
    table: Res<Table>,
    cap: Option<Res<LongestSide>>,
    mut scenery: ResMut<Scenery>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut clear: ResMut<ClearColor>,
    mut presentation: ResMut<Presentation>,
    mut backdrops: Query<(&Backdrop, &mut Sprite, &mut Visibility)>,
) {
    if let Some((order, job, _)) = &scenery.painting
        && let Some(painted) = job.poll()
    {
        let order = order.clone();
        awake.keep();
        presentation.ready = true;
        let mut add = |picture| images.add(to_image(picture));
        let (cloth, board) = (add(painted.table), add(painted.board));
        for (backdrop, mut sprite, mut visibility) in &mut backdrops {
            sprite.image = if *backdrop == Backdrop::Table {
                &cloth
            } else {
                &board
            }
            .clone();
            *visibility = Visibility::Visible;
        }
        let shadow = add(painted.shadow);
        let kinds = painted.pieces.into_iter().map(add).collect();
        let pieces = Pieces {
            kinds,
            shadow,
            turn: painted.pieces_turn,
            radius: order.shape.stone_radius,
        };
        *scenery = Scenery {
            shown: Some((order, pieces)),
            painting: None,
        };
    }
    let pixels = layout.window * layout.pixels_per_point;
    let shrink = (cap.map_or(LONGEST_SIDE, |cap| cap.0) / pixels.max_element()).min(1.0);
    let theme = settings.theme.get();
    let wanted = SceneryOrder {
        theme: theme.id.into(),
        shape: table.shape(),
        table: (pixels * shrink).round().as_uvec2().max(UVec2::ONE).into(),
        pixels_per_unit: (layout.unit * layout.pixels_per_point * shrink).max(0.05),
        upright: layout.upright,
    };
    if scenery.painting.is_none()
        && scenery
            .shown
            .as_ref()
            .is_none_or(|(shown, _)| *shown != wanted)
    {
        let mut painter = JobRunner::default();
        let job = painter.spawn(wanted.clone());
        scenery.painting = Some((wanted, job, painter));
        clear.0 = color(theme.palette.table);
    }
}

fn place_scenery(
    layout: Res<Layout>,
    scenery: Res<Scenery>,
    mut backdrops: Query<(&Backdrop, &mut Sprite, &mut Transform)>,
) {
    let Some((order, _)) = scenery
        .shown
        .as_ref()
        .filter(|_| layout.is_changed() || scenery.is_changed())
    else {
        return;
    };
    for (backdrop, mut sprite, mut transform) in &mut backdrops {
        if *backdrop == Backdrop::Table {
            sprite.custom_size = Some(layout.window * layout.scale);
            continue;
        }
        let size = 2.0 * (layout.depth.half() + BOARD_MARGIN) * layout.world_unit();
        sprite.custom_size = Some(if order.upright { size.yx() } else { size });
        let quarter_turns = f32::from(order.upright) - f32::from(layout.upright);
        *transform = Transform::from_translation(layout.to_world(Vec2::ZERO).extend(1.0))
            .with_rotation(Quat::from_rotation_z(
                quarter_turns * std::f32::consts::FRAC_PI_2,
            ));
    }
}
