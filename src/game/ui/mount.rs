//! Brings Bevy's UI entities into line with a tree of [`Element`]s, touching only what differs.

use std::borrow::Cow;
use std::mem::{Discriminant, discriminant};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

use super::element::{Content, Control, Element};
use super::images::UiImages;
use super::{Appeared, Entrance, Voice};
use crate::game::core::layout::Layout;

pub struct Mounted {
    entity: Entity,
    identity: Identity,
    /// Seconds since its entrance began, and the number that began it.
    entrance: (f32, u32),
    children: Vec<Mounted>,
}

type Identity = (Option<Cow<'static, str>>, Discriminant<Content>);

fn identity(element: &Element) -> Identity {
    (element.key.clone(), discriminant(&element.content))
}

pub struct Mounter<'w> {
    pub world: &'w mut World,
    /// Seconds since the last frame.
    pub step: f32,
    pub calm: bool,
    pub read_aloud: bool,
    pub controls: Vec<Entity>,
    /// Something looks different from the last frame.
    pub changed: bool,
}

impl Mounter<'_> {
    pub fn mount(
        &mut self,
        old: Option<Mounted>,
        element: &Element,
        opacity: f32,
        wordless: bool,
    ) -> Mounted {
        let mut mounted = old.unwrap_or_else(|| self.spawn(element));
        let entity = mounted.entity;
        let mut transform = element.transform;
        let opacity =
            opacity * (1.0 - element.fade) * self.animate(&mut mounted, element, &mut transform);
        let faded = |color: Color| color.with_alpha(color.alpha() * opacity);
        self.set(entity, Some(element.node.clone()));
        self.set(entity, Some(transform));
        self.set(
            entity,
            Some(BackgroundColor(element.fill.map_or(Color::NONE, faded))),
        );
        self.set(
            entity,
            Some(BorderColor::all(element.edge.map_or(Color::NONE, faded))),
        );
        self.set(
            entity,
            element
                .outline
                .map(|color| Outline::new(px(3), px(2), faded(color))),
        );
        let shadow = || {
            BoxShadow::new(
                faded(Color::BLACK.with_alpha(0.38)),
                px(0),
                px(4),
                px(0),
                px(6),
            )
        };
        self.set(entity, element.shadow.then(shadow));
        self.set_content(entity, &element.content, faded);
        self.set_control(entity, element.control.as_ref());
        let wordless = wordless || element.control.is_some() || element.voice == Voice::Hidden;
        if self.read_aloud {
            super::accessibility::describe(self.world.entity_mut(entity), element, wordless);
        }

        let before: Vec<_> = mounted.children.iter().map(|child| child.entity).collect();
        let mut spare = std::mem::take(&mut mounted.children);
        for child in &element.children {
            let wanted = identity(child);
            let old = spare
                .iter()
                .position(|old| old.identity == wanted)
                .map(|index| spare.remove(index));
            mounted
                .children
                .push(self.mount(old, child, opacity, wordless));
        }
        for gone in spare {
            self.world.despawn(gone.entity);
        }
        let after: Vec<_> = mounted.children.iter().map(|child| child.entity).collect();
        if after != before {
            self.world.entity_mut(entity).replace_children(&after);
            self.changed = true;
        }
        mounted
    }

    fn spawn(&mut self, element: &Element) -> Mounted {
        let entrance = match element.entrance {
            Some((Entrance::Pulse, number)) => (f32::INFINITY, number),
            Some((_, number)) => (-self.step, number),
            None => (0.0, 0),
        };
        let mut entity = self.world.spawn(element.node.clone());
        if let Some(key) = &element.key {
            entity.insert(Name::new(key.clone()));
        }
        let entity = entity.id();
        if let Some(action) = &element.on_appear {
            action.trigger(self.world);
        }
        Mounted {
            entity,
            identity: identity(element),
            entrance,
            children: Vec::new(),
        }
    }

    /// Applies the element's entrance to `transform`, and returns its opacity.
    fn animate(
        &mut self,
        mounted: &mut Mounted,
        element: &Element,
        transform: &mut UiTransform,
    ) -> f32 {
        let Some((entrance, number)) = element.entrance.filter(|_| !self.calm) else {
            return 1.0;
        };
        let age = if number == mounted.entrance.1 {
            mounted.entrance.0 + self.step
        } else {
            0.0
        };
        mounted.entrance = (age, number);
        let opacity = entrance.play(age, transform);
        self.changed |= opacity.is_some();
        opacity.unwrap_or(1.0)
    }

    fn set<C: Component<Mutability = Mutable> + PartialEq>(
        &mut self,
        entity: Entity,
        value: Option<C>,
    ) {
        let mut node = self.world.entity_mut(entity);
        match (node.get_mut::<C>(), value) {
            (Some(mut old), Some(new)) => self.changed |= old.set_if_neq(new),
            (None, None) => {}
            (None, Some(new)) => {
                node.insert(new);
                self.changed = true;
            }
            (Some(_), None) => {
                node.remove::<C>();
                self.changed = true;
            }
        }
    }

    fn set_content(&mut self, entity: Entity, content: &Content, faded: impl Fn(Color) -> Color) {
        match content {
            Content::Nothing => {}
            Content::Text {
                text,
                size,
                color,
                heavy,
                layout,
            } => {
                let pictures = self.world.resource::<UiImages>();
                // The weight chooses among the system's fonts, for letters that ours lack.
                let (font, weight) = match heavy {
                    true => (pictures.black.clone().into(), FontWeight::BLACK),
                    false => (pictures.bold.clone().into(), FontWeight::BOLD),
                };
                self.set(entity, Some(Text::new(text)));
                self.set(
                    entity,
                    Some(TextFont {
                        font,
                        weight,
                        font_size: FontSize::Px(*size),
                        ..default()
                    }),
                );
                self.set(entity, Some(TextColor(faded(*color))));
                let shown = self
                    .world
                    .get::<TextLayout>(entity)
                    .map(|shown| (shown.justify, shown.linebreak));
                if shown != Some((layout.justify, layout.linebreak)) {
                    self.world.entity_mut(entity).insert(*layout);
                }
            }
            Content::Picture { art, size, tint } => {
                let pixels = *size * self.world.resource::<Layout>().pixels_per_point;
                let image = self
                    .world
                    .resource_scope(|world, mut pictures: Mut<UiImages>| {
                        pictures.get(*art, pixels, &mut world.resource_mut())
                    });
                let color = faded(*tint);
                let shown = self.world.get::<ImageNode>(entity);
                if shown.is_none_or(|shown| shown.image != image || shown.color != color) {
                    let node = ImageNode {
                        image,
                        color,
                        image_mode: NodeImageMode::Stretch,
                        ..default()
                    };
                    self.world.entity_mut(entity).insert(node);
                    self.changed = true;
                }
            }
        }
    }

    fn set_control(&mut self, entity: Entity, control: Option<&Control>) {
        let now = self.world.resource::<Time<Real>>().elapsed();
        let mut node = self.world.entity_mut(entity);
        match (control, node.get_mut::<Control>()) {
            (Some(control), Some(mut old)) => *old = control.clone(),
            (Some(control), None) => {
                _ = node.insert((
                    control.clone(),
                    Appeared(now),
                    AutoDirectionalNavigation::default(),
                ))
            }
            (None, Some(_)) => _ = node.remove::<(Control, AutoDirectionalNavigation)>(),
            (None, None) => {}
        }
        self.controls.extend(control.map(|_| entity));
    }
}
