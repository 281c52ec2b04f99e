//! Parts of a page that scroll, and long lists of which only the rows in view are made.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Element, GAP, Menus, Ui, grid, row, stack};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::platform::Awake;

/// The share of its speed that a flung list keeps after a second.
const MOMENTUM_KEPT: f32 = 0.12;
/// A flung list stops below this many points a second.
const SLOWEST: f32 = 25.0;
/// The room kept round a control that is scrolled into view.
const BREATHING_ROOM: f32 = 14.0;
/// The share of its height by which a key or a button scrolls a part.
pub const SCREENFUL: f32 = 0.8;
const SHORTEST_THUMB: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scrolls>()
        .add_observer(scroll_on)
        .add_systems(
            Update,
            (reveal_new, coast, remember)
                .chain()
                .in_set(FrameSystems::Scenery),
        );
}

#[derive(Component)]
pub struct Scroller {
    name: &'static str,
    /// Points a second, after a fling.
    pub speed: f32,
}

impl Scroller {
    pub(super) fn named(name: &'static str) -> Self {
        Self { name, speed: 0.0 }
    }
}

/// The entity is yet to be scrolled into view.
#[derive(Component)]
pub struct Revealed;

/// How far a part is scrolled and how large it is, in points.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub offset: f32,
    pub view: f32,
    pub content: f32,
}

impl Extent {
    pub fn of(world: &World, scroller: Entity) -> Option<Self> {
        Some(Self::new(world.get(scroller)?, world.get(scroller)?))
    }

    fn new(node: &ComputedNode, position: &ScrollPosition) -> Self {
        Self {
            offset: position.y,
            view: node.size.y * node.inverse_scale_factor,
            content: node.content_size.y * node.inverse_scale_factor,
        }
    }

    /// The furthest offset. An overflow that is only rounding counts for nothing.
    pub fn most(self) -> f32 {
        Some(self.content - self.view)
            .filter(|&most| most > 1.5)
            .unwrap_or(0.0)
    }

    /// The top and the length of the scroll bar's thumb.
    pub fn thumb(self) -> (f32, f32) {
        let length = (self.view * self.view / self.content).max(SHORTEST_THUMB);
        (
            (self.view - length) * (self.offset / self.most()).min(1.0),
            length,
        )
    }
}

/// Each scrolling part of the open pages, by the page's id and the part's name.
#[derive(Resource, Default)]
pub struct Scrolls(HashMap<(String, &'static str), Extent>);

/// Scrolls the part with this name by a screenful, or from its end back to its start.
#[derive(Event, Clone)]
struct ScrollOn(&'static str);

/// Scrolls by this many points, and says whether that moved anything.
pub fn scroll_by(world: &mut World, scroller: Entity, points: f32) -> bool {
    let Some(extent) = Extent::of(world, scroller) else {
        return false;
    };
    let offset = (extent.offset + points).clamp(0.0, extent.most());
    world
        .entity_mut(scroller)
        .insert(ScrollPosition(Vec2::Y * offset));
    world.resource_mut::<Awake>().request_redraw();
    offset != extent.offset
}

/// The nearest of an entity's ancestors that scrolls.
pub fn scroller_of(world: &World, entity: Entity) -> Option<Entity> {
    ancestors(world, entity).find(|&above| world.get::<Scroller>(above).is_some())
}

fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
    std::iter::successors(parent(&entity), parent)
}

/// The scroller that hides some of `entity`, and by how many points it must scroll to show all.
pub fn hidden_by(world: &World, entity: Entity) -> Option<(Entity, f32)> {
    let scroller = scroller_of(world, entity)?;
    let place = |entity| {
        Some((
            world.get::<ComputedNode>(entity)?,
            world.get::<UiGlobalTransform>(entity)?,
        ))
    };
    let ((node, at), (view, view_at)) = (place(entity)?, place(scroller)?);
    // The layout may be a scroll behind.
    let unapplied =
        Extent::of(world, scroller)?.offset - view.scroll_position.y * view.inverse_scale_factor;
    let middle = view_at.try_inverse()?.transform_point2(at.translation).y
        * view.inverse_scale_factor
        - unapplied;
    let slack = ((view.size.y - node.size.y) / 2.0 * view.inverse_scale_factor).max(0.0);
    let beyond = |slack: f32| middle - middle.clamp(-slack, slack);
    (beyond(slack).abs() > 1.5).then(|| (scroller, beyond((slack - BREATHING_ROOM).max(0.0))))
}

pub fn reveal(world: &mut World, entity: Entity) {
    if let Some((scroller, points)) = hidden_by(world, entity) {
        scroll_by(world, scroller, points);
    }
}

/// The scrollers of the layer in front.
pub fn scrollers_in_use(world: &mut World) -> Vec<Entity> {
    let all = Vec::from_iter(world.query_filtered::<Entity, With<Scroller>>().iter(world));
    let top = world.resource::<Menus>().top().map(|menu| menu.id);
    let is_in_use = |&scroller: &Entity| {
        let layer = layer_of(world, scroller);
        top.map_or(layer == Some(super::HOME), |top| layer == Some(top))
    };
    all.into_iter().filter(is_in_use).collect()
}

/// The key of the layer that an entity lies in.
fn layer_of(world: &World, entity: Entity) -> Option<&str> {
    let layer = Vec::from_iter(ancestors(world, entity))
        .into_iter()
        .nth_back(1)?;
    world.get::<Name>(layer).map(Name::as_str)
}

fn scroll_on(on: On<ScrollOn>, mut commands: Commands) {
    let name = on.0;
    commands.queue(move |world: &mut World| {
        for scroller in scrollers_in_use(world) {
            if world
                .get::<Scroller>(scroller)
                .is_some_and(|it| it.name == name)
                && let Some(extent) = Extent::of(world, scroller)
                && !scroll_by(world, scroller, SCREENFUL * extent.view)
            {
                scroll_by(world, scroller, -extent.content);
            }
        }
    });
}

fn reveal_new(world: &mut World) {
    let due = Vec::from_iter(world.query_filtered::<Entity, With<Revealed>>().iter(world));
    for entity in due {
        world.entity_mut(entity).remove::<Revealed>();
        reveal(world, entity);
    }
}

fn coast(
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut scrollers: Query<(&mut Scroller, &mut ScrollPosition, &ComputedNode)>,
) {
    let step = time.delta_secs().min(0.1);
    for (mut scroller, mut position, node) in &mut scrollers {
        let wanted = position.y + scroller.speed * step;
        // The content may have shrunk too.
        let offset = wanted.clamp(0.0, Extent::new(node, &position).most());
        if offset != position.y {
            position.y = offset;
            awake.request_redraw();
        }
        let goes_on = offset == wanted && scroller.speed.abs() > SLOWEST;
        scroller.speed *= if goes_on {
            MOMENTUM_KEPT.powf(step)
        } else {
            0.0
        };
    }
}

fn remember(world: &mut World) {
    world.resource_scope(|world, mut scrolls: Mut<Scrolls>| {
        let mut scrollers = world.query::<(Entity, &Scroller)>();
        for (entity, scroller) in scrollers.iter(world) {
            if let Some((layer, extent)) = layer_of(world, entity).zip(Extent::of(world, entity)) {
                scrolls.0.insert((layer.into(), scroller.name), extent);
            }
        }
        let menus = world.resource::<Menus>();
        scrolls.0.retain(|(layer, _), _| {
            layer == super::HOME || menus.all().iter().any(|it| it.id == layer)
        });
    });
}

impl<'a> Ui<'a> {
    fn extent(&self, name: &'static str) -> Option<Extent> {
        self.get::<Scrolls>()
            .0
            .get(&(self.layer.get().into(), name))
            .copied()
    }

    /// Takes a column's spare height, and scrolls `content` in it. Shorter content is stretched.
    pub fn scroller(&self, name: &'static str, content: Element) -> Element {
        let extent = self.extent(name).unwrap_or_default();
        let is_turned = self.get::<Menus>().is_turned();
        // Bevy would count a decoration that overhangs the content as more to scroll to.
        let overflow = if is_turned {
            Overflow::visible()
        } else {
            Overflow::clip_y()
        };
        let content = Element {
            is_unclipped: is_turned,
            ..content.grow().style(|node| node.overflow = overflow)
        };
        let view = Element {
            scrolls: Some((name, extent.offset)),
            ..stack().behind().child(content)
        };
        let view = view.style(|node| node.overflow = Overflow::scroll_y());
        let thumb = (extent.most() > 0.0).then(|| {
            let (top, length) = extent.thumb();
            let mut thumb = row().size(vec2(5.0, length)).in_corner(0.0);
            // A transform moves the thumb without a new layout.
            thumb.transform.translation = Val2::px(-3.0, top);
            thumb.fill(self.color(|p| p.muted).with_alpha(0.45), 2.5)
        });
        stack().grow().child(view).children(thumb)
    }

    /// A button that scrolls the part with this name, if it does not all show.
    pub fn scroll_button(&'a self, name: &'static str) -> Option<Element> {
        self.extent(name).filter(|extent| extent.most() > 0.0)?;
        Some(
            self.button("scroll-on", ScrollOn(name))
                .icon(Icon::Down)
                .round(),
        )
    }

    /// The entries of a list in the part with this name.
    pub fn list(
        &self,
        name: &'static str,
        list: List,
        entry: impl Fn(usize) -> Element,
    ) -> Element {
        let pitch = list.row_height + list.gap;
        let rows = list.count.div_ceil(list.columns);
        // Until the list has been laid out, it is made round the entry that is to be revealed.
        let extent = self.extent(name).filter(|extent| extent.most() > 0.0);
        let offset = extent.map_or((list.revealed / list.columns) as f32 * pitch, |it| {
            it.offset
        });
        // The spare rows let the focus move on, and cover what stands above the list.
        let spare = 2 + (list.above / pitch) as usize;
        let in_view = (self.layout.size.y / pitch) as usize + 2;
        let top = ((offset / pitch) as usize).min(rows);
        let first = top.saturating_sub(if extent.is_some() {
            spare
        } else {
            in_view + spare
        });
        let end = (top + in_view).min(rows);
        let entries = (first * list.columns..list.count.min(end * list.columns)).map(|index| {
            let entry = entry(index).min_height(list.row_height);
            let entry = entry.revealed(extent.is_none() && index == list.revealed);
            Element {
                key: entry.key.clone().or(Some(index.to_string().into())),
                ..entry
            }
        });
        grid(list.columns)
            .gap(list.gap)
            .children(entries)
            .style(|node| {
                node.padding = UiRect::vertical(px(first as f32 * pitch))
                    .with_bottom(px((rows - end) as f32 * pitch))
            })
    }
}

/// The shape of a long list.
#[derive(Clone, Copy)]
pub struct List {
    pub count: usize,
    pub columns: usize,
    /// The height of a row, unless its words need more.
    pub row_height: f32,
    pub gap: f32,
    /// The most height that stands above the list in its part.
    pub above: f32,
    /// The entry that is in view when the page opens.
    pub revealed: usize,
}

impl List {
    pub fn new(count: usize, columns: usize, row_height: f32) -> Self {
        Self {
            count,
            columns,
            row_height,
            gap: GAP * 2.0 / 3.0,
            above: 0.0,
            revealed: 0,
        }
    }
}
